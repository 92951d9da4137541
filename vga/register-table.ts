/** For the debugger: every register's name and bit fields, as in IBM's technical reference. */

import { VgaPort } from "./registers.ts";
import type { VgaState } from "./state.ts";

interface RegisterField {
  name: string;
  /** Its lowest bit. */
  shift: number;
  width: number;
}

export interface VgaRegister {
  group: "general" | "sequencer" | "graphics" | "crtc" | "attribute" | "dac" | "extension";
  /** The port that is written: the index port, for an indexed register. The CRTC's is given as 3D4h. */
  port: number;
  index: number | undefined;
  name: string;
  /** Empty when the whole byte is one number. */
  fields: RegisterField[];
  value(state: VgaState): number;
}

// An entry is the register's name, then after a colon its fields, each with its bits in front.
const PLANES = "0 Plane 0, 1 Plane 1, 2 Plane 2, 3 Plane 3";

const MISC_OUTPUT =
  "Miscellaneous Output: 0 I/O Address Select, 1 Enable RAM, 3-2 Clock Select, 5 Odd/Even Page, 7-6 Sync Polarity";

const SEQUENCER = [
  "Reset: 0 Asynchronous Reset, 1 Synchronous Reset",
  "Clocking Mode: 0 8/9 Dot Clocks, 2 Shift Load, 3 Dot Clock, 4 Shift 4, 5 Screen Off",
  `Map Mask: ${PLANES}`,
  "Character Map Select: 1-0 Map B, 3-2 Map A, 4 Map B High, 5 Map A High",
  "Memory Mode: 1 Extended Memory, 2 Odd/Even Disable, 3 Chain 4",
];

const GRAPHICS = [
  "Set/Reset: 3-0 Colour",
  `Enable Set/Reset: ${PLANES}`,
  "Colour Compare: 3-0 Colour",
  "Data Rotate: 2-0 Rotate Count, 4-3 Function Select",
  "Read Map Select: 1-0 Map Select",
  "Graphics Mode: 1-0 Write Mode, 3 Read Mode, 4 Odd/Even, 5 Shift Register Mode, 6 256-Colour Mode",
  "Miscellaneous: 0 Graphics Mode, 1 Chain Odd/Even, 3-2 Memory Map",
  `Colour Don't Care: ${PLANES}`,
  "Bit Mask",
];

const CRTC = [
  "Horizontal Total",
  "Horizontal Display End",
  "Start Horizontal Blanking",
  "End Horizontal Blanking: 4-0 End Blanking, 6-5 Display Enable Skew, 7 Compatible Read",
  "Start Horizontal Retrace",
  "End Horizontal Retrace: 4-0 End Retrace, 6-5 Retrace Delay, 7 End Blanking Bit 5",
  "Vertical Total",
  "Overflow: 0 Total Bit 8, 1 Display End Bit 8, 2 Retrace Start Bit 8, 3 Blanking Start Bit 8, 4 Line Compare Bit 8, 5 Total Bit 9, 6 Display End Bit 9, 7 Retrace Start Bit 9",
  "Preset Row Scan: 4-0 Starting Row Scan, 6-5 Byte Panning",
  "Maximum Scan Line: 4-0 Maximum Scan Line, 5 Blanking Start Bit 9, 6 Line Compare Bit 9, 7 Double Scan",
  "Cursor Start: 4-0 First Line, 5 Cursor Off",
  "Cursor End: 4-0 Last Line, 6-5 Cursor Skew",
  "Start Address High",
  "Start Address Low",
  "Cursor Location High",
  "Cursor Location Low",
  "Vertical Retrace Start",
  "Vertical Retrace End: 3-0 End Retrace, 4 Clear Interrupt, 5 Disable Interrupt, 6 Five Refresh Cycles, 7 Protect Registers 0-7",
  "Vertical Display End",
  "Offset",
  "Underline Location: 4-0 Underline Line, 5 Count By 4, 6 Doubleword Mode",
  "Start Vertical Blanking",
  "End Vertical Blanking",
  "CRTC Mode Control: 0 Keep Address Bit 13, 1 Keep Address Bit 14, 2 Horizontal Retrace Select, 3 Count By 2, 5 Address Wrap, 6 Byte Mode, 7 Sync Enable",
  "Line Compare",
];

const AFTER_PALETTE = [
  "Attribute Mode Control: 0 Graphics, 1 Mono Emulation, 2 Line Graphics, 3 Blink, 5 Pel Panning Compatibility, 6 Pel Width, 7 P5/P4 Select",
  "Overscan Colour",
  `Colour Plane Enable: ${PLANES}, 5-4 Status Multiplexer`,
  "Horizontal Pel Panning: 3-0 Shift",
  "Colour Select: 1-0 DAC Index Bits 5-4, 3-2 DAC Index Bits 7-6",
];

/** Not IBM's: see packed.ts. */
const EXTENSION = [
  "Extended Mode: 1-0 Pixel Format, 3-2 Extended Clock",
  "Bank: 4-0 Bank",
  "Start Address Top: 2-0 Bits 18-16",
  "Offset Top: 1-0 Bits 9-8",
];

function parse(entry: string): Pick<VgaRegister, "name" | "fields"> {
  const [name, list] = entry.split(": ");
  const fields = (list?.split(", ") ?? []).map((field) => {
    const space = field.indexOf(" ");
    const [top, shift = top] = field.slice(0, space).split("-").map(Number);
    return { name: field.slice(space + 1), shift, width: top - shift + 1 };
  });
  return { name, fields };
}

function single(
  group: "general" | "dac",
  port: number,
  entry: string,
  value: VgaRegister["value"],
): VgaRegister {
  return { group, port, index: undefined, ...parse(entry), value };
}

function indexed(
  group: "sequencer" | "graphics" | "crtc" | "attribute" | "extension",
  port: number,
  entries: string[],
): VgaRegister[] {
  return entries.map((entry, index) => ({
    group,
    port,
    index,
    ...parse(entry),
    value: (state) => state[group][index],
  }));
}

export function vgaRegisters(): VgaRegister[] {
  const palette = Array.from({ length: 16 }, (_, index) => `Palette ${index}`);
  return [
    single("general", VgaPort.MISC_OUTPUT, MISC_OUTPUT, (state) => state.miscOutput),
    single(
      "general",
      VgaPort.SUBSYSTEM_ENABLE,
      "Video Subsystem Enable: 0 Enable",
      (state) => state.subsystemEnable,
    ),
    single("general", VgaPort.STATUS, "Feature Control", (state) => state.featureControl),
    ...indexed("sequencer", VgaPort.SEQUENCER_INDEX, SEQUENCER),
    ...indexed("graphics", VgaPort.GRAPHICS_INDEX, GRAPHICS),
    ...indexed("crtc", VgaPort.CRTC_INDEX, CRTC),
    ...indexed("attribute", VgaPort.ATTRIBUTE, [...palette, ...AFTER_PALETTE]),
    single("dac", VgaPort.DAC_MASK, "Pel Mask", (state) => state.dacMask),
    single("dac", VgaPort.DAC_READ_INDEX, "DAC Read Index", (state) => state.dacReadIndex),
    single("dac", VgaPort.DAC_WRITE_INDEX, "DAC Write Index", (state) => state.dacWriteIndex),
    ...indexed("extension", VgaPort.EXTENSION_INDEX, EXTENSION),
  ];
}
