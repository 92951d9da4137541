/** Video memory's address as a 32-bit compiler has it, or its segment alone, where a far pointer is needed. */

import { Memory } from "../../../machine/io.ts";
import { farPointer } from "../../tree/pointers.ts";
import type { Piece, Say } from "../rule.ts";

const VIDEO_END = 0xc0000;
const SEGMENTS = [0xa000, 0xb000, 0xb800];

const hex = (value: number): string => `0x${value.toString(16).toUpperCase()}`;

export function flatAddress({ nodes }: Piece, say: Say): void {
  for (const node of nodes) {
    if (node.kind !== "number" || node.type.kind !== "pointer") continue;
    const address = SEGMENTS.includes(node.value) ? node.value * 16 : node.value;
    const segment = SEGMENTS.findLast((each) => each * 16 <= address);
    if (segment && address >= Memory.VIDEO && address < VIDEO_END)
      say.warn(
        node.at,
        "flat-address",
        hex(node.value),
        `${hex(farPointer(segment, address - segment * 16))}L`,
      );
  }
}
