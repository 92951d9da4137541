import { CompileError, compile } from "../../compiler/index.ts";
import { boot } from "../../index.ts";

/** The machine after a program has run as far as it can. */
export function run(source, { keys = "", maxMs = 60_000, ...options } = {}) {
  const pc = boot(compile(source, options));
  pc.keyboard.type(keys);
  pc.runUntilIdle({ maxMs });
  return pc;
}

/** What a program prints. */
export function output(source, options = {}) {
  const pc = run(source, options);
  if (pc.error) throw pc.error;
  return pc.text().join("\n").trimEnd();
}

/** The error of a program that must not compile. */
export function faultOf(source, options = {}) {
  try {
    compile(source, options);
  } catch (thrown) {
    if (thrown instanceof CompileError) return thrown.diagnostics[0];
    throw thrown;
  }
  throw new Error("it compiled");
}
