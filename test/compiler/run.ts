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

/** All that is said of a program that must not compile. */
export function diagnosticsOf(source, options = {}) {
  try {
    compile(source, options);
  } catch (thrown) {
    if (thrown instanceof CompileError) return thrown.diagnostics;
    throw thrown;
  }
  throw new Error("it compiled");
}

/** Its first error. */
export function faultOf(source, options = {}) {
  return diagnosticsOf(source, options)[0];
}
