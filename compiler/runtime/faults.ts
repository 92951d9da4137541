/** What is said of a fault that ends a program: our message, and the line that Turbo C leaves on the screen. */

import { CannotHaltError, type Io } from "../../machine/io.ts";
import { handles, StandardHandle } from "../../turboc/handles.ts";
import { GraphicsNotInitializedError } from "../../turboc/index.ts";
import type { Diagnostic } from "../messages/diagnostics.ts";
import type { Code, Message } from "../messages/table.ts";
import type { LongJump } from "./stack.ts";

const NO_GRAPHICS = "\r\nBGI Error: Graphics not initialized (use 'initgraph')\r\n";

const LAST_LINES: Partial<Record<Code, string>> = {
  "division-by-zero": "Divide error\r\n",
  "asm-quotient-too-large": "Divide error\r\n",
  "graphics-not-initialized": NO_GRAPHICS,
  "graphics-after-failure": NO_GRAPHICS,
  "pure-virtual-called": "Pure virtual function called\r\n",
};

export function showLastLine(io: Io, { code }: Diagnostic): void {
  const line = LAST_LINES[code];
  if (line) handles(io).write(StandardHandle.ERROR, line);
}

/** The message for what the library or the machine threw. */
export function messageOf(thrown: Error | LongJump): Message {
  if (thrown instanceof GraphicsNotInitializedError) {
    const { call, refusal } = thrown;
    return refusal ? ["graphics-after-failure", call, ...refusal] : ["graphics-not-initialized", call];
  }
  if (thrown instanceof CannotHaltError) return ["wait-in-interrupt"];
  return thrown instanceof Error ? ["library-failure", thrown.message] : ["longjmp-without-setjmp"];
}
