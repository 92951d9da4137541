/** A write to video memory as a table: a row for each stage of the data path, a column for each plane. */

import type { PlaneWrite, WriteExplanation } from "../../vga/index.ts";

export interface Stage {
  name: string;
  /** The stage's setting, in a word or two. */
  note: string;
  /** By plane: what leaves the stage, the Bit Mask itself, or whether the Map Mask lets the plane be written. */
  values: (number | boolean)[];
  /** False if the write mode or the registers make it do nothing. */
  active: boolean;
}

export function stagesOf(write: WriteExplanation): Stage[] {
  const { writeMode, planes, rotateCount, operation, bitMask } = write;
  const stages: Stage[] = [];
  function add(
    name: string,
    note: string,
    value: (plane: PlaneWrite) => number | boolean,
    active = true,
  ): void {
    stages.push({ name, note, values: planes.map(value), active });
  }
  // Write mode 1 sends the latches on, and has no Set/Reset stage. Mode 2 spreads the CPU's colour as Set/Reset would its own.
  const origin = writeMode === 2 ? "CPU" : "";
  const replacesByte = planes.some(({ origin }) => origin === "set/reset" || origin === "colour");
  const combines = operation !== "replace";
  add("CPU byte", `mode ${writeMode}`, () => write.cpuByte, writeMode !== 1);
  add("Rotate", rotateCount > 0 ? `by ${rotateCount}` : "", () => write.rotated, rotateCount > 0);
  if (writeMode !== 1) add("Set/Reset", origin, ({ source }) => source, replacesByte);
  add("Latch", "", ({ latch }) => latch, writeMode === 1 || combines || bitMask !== 0xff);
  add("Function", combines ? operation.toUpperCase() : "", ({ combined }) => combined, combines);
  add("Bit Mask", writeMode === 3 ? "& CPU" : "", () => bitMask, bitMask !== 0xff);
  add(
    "Map Mask",
    "",
    ({ enabled }) => enabled,
    planes.some(({ enabled }) => !enabled),
  );
  add("Before", "", ({ before }) => before);
  add("After", "", ({ after }) => after);
  return stages;
}
