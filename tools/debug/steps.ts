/** The units that the cursor steps by, apart from the frame. */

import { isAccess, Mark } from "./time/chunk.ts";
import type { Reader, Watch } from "./time/reader.ts";

/** "statement" goes into the C functions that a line calls, "line" goes over them, and "out" leaves the function. */
export type Unit = "frame" | "call" | "access" | "statement" | "line" | "out";

/** Which events end a step from where the cursor is. */
export function stepWatch(unit: Exclude<Unit, "frame">, cursor: Reader): Watch {
  switch (unit) {
    case "access":
      return ({ kind }) => isAccess(kind);
    case "call":
      // A program that calls the BIOS itself is stepped by those calls.
      return ({ kind, call }) =>
        kind === Mark.LEAVE && (call?.kind === "library" || (call?.kind === "int" && !call.parent));
    case "statement":
      return ({ kind }) => kind === Mark.LINE;
    case "line": {
      const { source: from, depth: fromDepth } = cursor;
      return ({ kind }, { source, depth }) => {
        if (kind !== Mark.LINE) return false;
        if (!from || fromDepth < 0 || depth < fromDepth) return true;
        return depth === fromDepth && (source?.line !== from.line || source.file !== from.file);
      };
    }
    case "out": {
      const { depth: fromDepth } = cursor;
      return ({ kind }, { depth }) => kind === Mark.LINE && depth < fromDepth;
    }
  }
}
