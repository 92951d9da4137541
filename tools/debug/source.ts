/** A compiled program's source, and its calls and variables at the cursor. */

import type { CompiledProgram, Moment, Site, ValueNode } from "../../compiler/index.ts";
import { Memory, type Program, type SourceVariable } from "../../machine/index.ts";
import type { SourcePlace } from "./time/call.ts";
import { blockAt } from "./time/heap-blocks.ts";
import type { Reader } from "./time/reader.ts";

/** An argument in the call stack is cut to this many characters. */
const ARGUMENT_LENGTH = 24;

/** The lines of one of the program's files; undefined if it has no such file. */
export function sourceLines(program: Program | undefined, file: string): string[] | undefined {
  return program?.source?.files.find(({ name }) => name === file)?.text.split("\n");
}

export function sitesOf(program: Program | undefined): readonly Site[] {
  return ((program as Partial<CompiledProgram> | undefined)?.positions ?? []) as Site[];
}

/** The first line from `line` on that has a statement to stop at, in the function that `line` is in. */
export function statementLine(program: Program | undefined, file: string, line: number): number | undefined {
  let first: Site | undefined;
  for (const site of sitesOf(program))
    if (site.file === file && site.line >= line && site.line < (first?.line ?? Infinity)) first = site;
  return first && (first.line === line || first.functionLine <= line) ? first.line : undefined;
}

function peekOf({ hardware }: Reader): (address: number) => number {
  return (address) => hardware.inspect(address & (Memory.END - 1));
}

export function variablesAt(reader: Reader): SourceVariable[] {
  return reader.source?.variables(peekOf(reader), reader.frame) ?? [];
}

/** The program as a reader has it, seen from one of its calls. It holds until the reader moves. */
export class Inspection implements Moment {
  readonly peek: Moment["peek"];
  readonly blockAt: Moment["blockAt"];
  readonly innermost: SourcePlace;
  readonly chosen: SourcePlace;

  private constructor(reader: Reader, innermost: SourcePlace, level: number) {
    this.peek = peekOf(reader);
    this.blockAt = (address) => blockAt(innermost.heap, address);
    this.innermost = innermost;
    this.chosen = innermost;
    for (let i = 0; i < level && this.chosen.caller; i++) this.chosen = this.chosen.caller;
  }

  /** Level 0 is the innermost call. There is none before the first statement. */
  static of(reader: Reader, level = 0): Inspection | undefined {
    const { statement } = reader;
    return statement && new Inspection(reader, statement, level);
  }

  nodes(which: "locals" | "globals"): ValueNode[] {
    return this.chosen.source.nodes(this, which);
  }

  /** The processor's registers, while an instruction of inline assembly is next. */
  registers(): ValueNode[] {
    return this.innermost.source
      .registers(this.peek)
      .map(({ name, value }) => ({ name, type: "", text: value }));
  }

  watch(expression: string): ValueNode {
    return this.chosen.source.watch(this, expression);
  }

  /** The call with its arguments as they are now, such as `dot(x=10)`. */
  describeCall(): string {
    const { source } = this.chosen;
    const shown = source.nodes(this, "parameters").map(({ name, text }) => {
      const value = text.split(" → ")[0] || "?";
      return `${name}=${value.length > ARGUMENT_LENGTH ? `${value.slice(0, ARGUMENT_LENGTH)}…` : value}`;
    });
    return `${source.functionName}(${shown.join(", ")})`;
  }
}
