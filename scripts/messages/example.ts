/** A wrong and a right program for a message. The manual shows them, and the tests run them. */

import {
  CompileError,
  type CompileOptions,
  compile,
  type Diagnostic,
  findingsOf,
  RunError,
} from "../../compiler/index.ts";
import { boot } from "../../index.ts";

export interface Setting {
  cpp?: boolean;
  /** What both programs have above the part that differs. */
  above?: string;
  /** What is typed while they run. */
  keys?: string;
  /** Further source files. */
  files?: Record<string, string>;
  /** How many virtual seconds they run for, if one is not enough. */
  seconds?: number;
  options?: CompileOptions;
}

export interface Example extends Setting {
  wrong: string;
  right: string;
  /** Makes a program of either. */
  complete(text: string): string;
}

const HEADERS = ["stdio", "stdlib", "string", "math", "conio", "dos", "graphics"];

function prelude({ cpp, above = "" }: Setting): string {
  const names = cpp ? [...HEADERS, "iostream"] : HEADERS;
  return `${names.map((name) => `#include <${name}.h>\n`).join("")}${above}\n`;
}

/** Statements of `main`. The usual headers are included. */
export function inMain(wrong: string, right: string, setting: Setting = {}): Example {
  const complete = (text: string): string => `${prelude(setting)}int main(void) {\n${text}\nreturn 0;\n}\n`;
  return { ...setting, wrong, right, complete };
}

/** Declarations and directives, between the usual headers and a `main` that does nothing. */
export function aboveMain(wrong: string, right: string, setting: Setting = {}): Example {
  const complete = (text: string): string => `${prelude(setting)}${text}\nint main(void) { return 0; }\n`;
  return { ...setting, wrong, right, complete };
}

export function whole(wrong: string, right: string, setting: Setting = {}): Example {
  return { ...setting, wrong, right, complete: (text) => `${text}\n` };
}

export const CPP: Setting = { cpp: true };

/** All that is said of one of the two programs while it is compiled and run. */
export function messagesOf(example: Example, which: "wrong" | "right"): Diagnostic[] {
  const { cpp, files, options, keys = "", seconds = 1 } = example;
  try {
    const name = cpp ? "example.cpp" : "example.c";
    const program = compile(example.complete(example[which]), { name, files, ...options });
    const pc = boot(program);
    pc.keyboard.type(keys);
    pc.runUntilIdle({ maxMs: seconds * 1000 });
    if (pc.error && !(pc.error instanceof RunError)) throw pc.error;
    return [...program.warnings, ...findingsOf(pc), ...(pc.error ? [pc.error.diagnostic] : [])];
  } catch (thrown) {
    if (thrown instanceof CompileError) return thrown.diagnostics;
    throw thrown;
  }
}
