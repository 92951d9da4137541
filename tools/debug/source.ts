/** A compiled program's source, and its variables at the cursor. */

import type { CompiledProgram } from "../../compiler/index.ts";
import { Memory, type Program, type SourceVariable } from "../../machine/index.ts";
import type { Reader } from "./time/reader.ts";

/** The lines of one of the program's files; undefined if it has no such file. */
export function sourceLines(program: Program | undefined, file: string): string[] | undefined {
  return program?.source?.files.find(({ name }) => name === file)?.text.split("\n");
}

/** The first line from `line` on that has a statement to stop at. */
export function statementLine(program: Program | undefined, file: string, line: number): number | undefined {
  const positions = (program as Partial<CompiledProgram> | undefined)?.positions ?? [];
  const lines = positions.filter((each) => each.file === file && each.line >= line).map((each) => each.line);
  return lines.length > 0 ? lines.reduce((a, b) => Math.min(a, b)) : undefined;
}

export function variablesAt({ source, frame, hardware }: Reader): SourceVariable[] {
  return source?.variables((address) => hardware.inspect(address & (Memory.END - 1)), frame) ?? [];
}
