/** What the generator tells a checked run about the program. The code refers to sites and frames by index. */

import type { Subject } from "../../messages/table.ts";

/** A variable or a literal. `offset` is from its frame, or for a static its linear address. */
export interface PlannedObject {
  subject: Subject;
  offset: number;
  size: number;
  /** With its spare bytes. */
  room: number;
  /** A local that has no value until the program gives it one. */
  startsUnset: boolean;
}

export interface PlannedFrame {
  size: number;
  objects: PlannedObject[];
}

interface Site {
  /** One of the image's places, or -1 inside the library. */
  at: number;
  /** The expression, roughly as it is written. */
  text: string;
}

/** The `size` bytes that are used, from `offset` bytes past where a pointer points. */
export interface AccessSite extends Site {
  offset: number;
  size: number;
}

/** `text` is the array, and `size` is in elements for a subscript, and otherwise in bytes. */
export interface ArraySite extends Site {
  declaration: string;
  size: number;
}

/** Arithmetic or a conversion, whose result has to lie in a range. */
interface RangeSite extends Site {
  type: string;
  lowest: number;
  highest: number;
}

export interface CallSite extends Site {
  isInLoop: boolean;
  isResultUsed: boolean;
}

export interface PlannedNative {
  name: string;
  waits: boolean;
  /** It has a `char *` parameter, so the bytes that it reads one by one are a string's. */
  takesText: boolean;
}

export interface CheckPlan {
  statics: PlannedObject[];
  frames: PlannedFrame[];
  accesses: AccessSite[];
  arrays: ArraySite[];
  ranges: RangeSite[];
  calls: CallSite[];
  /** In the order of the image's. */
  natives: PlannedNative[];
  /** The program asks a stream for its state somewhere, and so may notice that `>>` failed. */
  testsStreams: boolean;
}
