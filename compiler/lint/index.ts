/** Looks over a linked program for likely mistakes. A rule is a file, and changes nothing. */

import type { Linked } from "../link/link.ts";
import type { Warnings } from "../messages/diagnostics.ts";
import { strayPointers } from "./stray-pointers.ts";

export { hasOverlongDelay } from "./overlong-delay.ts";

const RULES = [strayPointers];

export function lint(linked: Linked, warnings: Warnings): void {
  for (const rule of RULES) rule(linked, warnings);
}
