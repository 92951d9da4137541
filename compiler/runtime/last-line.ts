/** The line that a Turbo C program leaves on the screen when a fault ends it. */

import type { Io } from "../../machine/io.ts";
import { handles, StandardHandle } from "../../turboc/handles.ts";
import type { Diagnostic } from "../messages/diagnostics.ts";
import type { Code } from "../messages/table.ts";

const NO_GRAPHICS = "\r\nBGI Error: Graphics not initialized (use 'initgraph')\r\n";

const LAST_LINES: Partial<Record<Code, string>> = {
  "division-by-zero": "Divide error\r\n",
  "graphics-not-initialized": NO_GRAPHICS,
  "graphics-after-failure": NO_GRAPHICS,
  "pure-virtual-called": "Pure virtual function called\r\n",
};

export function showLastLine(io: Io, { code }: Diagnostic): void {
  const line = LAST_LINES[code];
  if (line) handles(io).write(StandardHandle.ERROR, line);
}
