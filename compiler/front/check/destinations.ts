/**
 * `gets(pupil.name)`, where `name` is a pointer that points nowhere, usually works in Turbo C: the text lands
 * in memory that nothing else uses. Here such a pointer is given memory when the library first writes to it.
 */

import { address, cast, number } from "../../tree/nodes.ts";
import type { Expression, Routine } from "../../tree/tree.ts";
import { UNSIGNED } from "../../tree/types.ts";
import type { Parser } from "../parse/parser.ts";
import { libraryCall } from "./calls.ts";

/** The first and last of the arguments that each function fills. */
const DESTINATIONS = new Map<string, [first: number, last: number]>([
  ["gets", [0, 0]],
  ["fgets", [0, 0]],
  ["getline", [0, 0]],
  ["operator>>", [0, 0]],
  ["sprintf", [0, 0]],
  ["strcpy", [0, 0]],
  ["getimage", [4, 4]],
  ["itoa", [1, 1]],
  ["ltoa", [1, 1]],
  ["scanf", [1, Infinity]],
  ["fscanf", [2, Infinity]],
]);

/** Room for the longest line that DOS reads, twice over, and for a sprite of 176 by 176. */
const Room = { TEXT: 256, IMAGE: 16_384 } as const;

/** The linker sees to a variable that is never given a value. Copying to one that was set to null is an error. */
function mayStray(node: Expression, routine: Routine): boolean {
  const { type } = node;
  if (type.kind !== "pointer") return false;
  const isText = type.target.kind === "integer" && type.target.size === 1;
  if (!isText && routine.name !== "getimage") return false;
  if (node.kind === "variable") return node.variable.initialized === true && routine.name !== "strcpy";
  return node.kind === "member" || node.kind === "element";
}

export function withDestinations(p: Parser, routine: Routine, args: Expression[]): Expression[] {
  const range = routine.at.file.library && !p.inLibrary ? DESTINATIONS.get(routine.name) : undefined;
  if (!range) return args;
  const size = routine.name === "getimage" ? Room.IMAGE : Room.TEXT;
  return args.map((arg, i) =>
    i >= range[0] && i <= range[1] && mayStray(arg, routine)
      ? cast(
          libraryCall(p, arg.at, "__destination", [address(arg), number(arg.at, size, UNSIGNED)]),
          arg.type,
        )
      : arg,
  );
}
