/** The VGA's ports, register indexes and bits, by the names in IBM's technical reference. */

export const VgaPort = {
  ATTRIBUTE: 0x3c0,
  ATTRIBUTE_READ: 0x3c1,
  /** Miscellaneous Output when written, Input Status 0 when read. */
  MISC_OUTPUT: 0x3c2,
  SUBSYSTEM_ENABLE: 0x3c3,
  SEQUENCER_INDEX: 0x3c4,
  SEQUENCER_DATA: 0x3c5,
  DAC_MASK: 0x3c6,
  /** DAC State when read. */
  DAC_READ_INDEX: 0x3c7,
  DAC_WRITE_INDEX: 0x3c8,
  DAC_DATA: 0x3c9,
  FEATURE_READ: 0x3ca,
  MISC_OUTPUT_READ: 0x3cc,
  GRAPHICS_INDEX: 0x3ce,
  GRAPHICS_DATA: 0x3cf,
  CRTC_INDEX: 0x3d4,
  CRTC_DATA: 0x3d5,
  /** Input Status 1 when read, Feature Control when written. */
  STATUS: 0x3da,
  /** These two are not IBM's: see packed.ts. */
  EXTENSION_INDEX: 0x3de,
  EXTENSION_DATA: 0x3df,
} as const;

export const MiscOutput = {
  COLOUR_PORTS: 0x01,
  RAM_ENABLE: 0x02,
  CLOCK_28_MHZ: 0x04,
  EVEN_PAGE: 0x20,
} as const;
export const InputStatus = { DISPLAY_DISABLED: 0x01, VERTICAL_RETRACE: 0x08, SWITCH_SENSE: 0x10 } as const;

export const Seq = { RESET: 0, CLOCKING_MODE: 1, MAP_MASK: 2, CHARACTER_MAP: 3, MEMORY_MODE: 4 } as const;
export const ClockingMode = { EIGHT_DOTS: 0x01, HALF_CLOCK: 0x08, SCREEN_OFF: 0x20 } as const;
export const MemoryMode = { SEQUENTIAL: 0x04, CHAIN_4: 0x08 } as const;

export const Gc = {
  SET_RESET: 0,
  ENABLE_SET_RESET: 1,
  COLOUR_COMPARE: 2,
  DATA_ROTATE: 3,
  READ_MAP: 4,
  MODE: 5,
  MISC: 6,
  COLOUR_DONT_CARE: 7,
  BIT_MASK: 8,
} as const;
export const DataRotate = { COUNT: 0x07, FUNCTION: 0x18 } as const;
export const Alu = { REPLACE: 0x00, AND: 0x08, OR: 0x10, XOR: 0x18 } as const;
export const GraphicsMode = {
  WRITE_MODE: 0x03,
  READ_MODE_1: 0x08,
  ODD_EVEN: 0x10,
  INTERLEAVE: 0x20,
  SHIFT_256: 0x40,
} as const;
export const GraphicsMisc = { CHAIN_ODD_EVEN: 0x02, MEMORY_MAP: 0x0c } as const;

export const Crtc = {
  HORIZONTAL_TOTAL: 0x00,
  HORIZONTAL_DISPLAY_END: 0x01,
  VERTICAL_TOTAL: 0x06,
  OVERFLOW: 0x07,
  PRESET_ROW_SCAN: 0x08,
  MAXIMUM_SCAN_LINE: 0x09,
  CURSOR_START: 0x0a,
  CURSOR_END: 0x0b,
  START_ADDRESS: 0x0c,
  CURSOR_LOCATION: 0x0e,
  VERTICAL_RETRACE_START: 0x10,
  VERTICAL_RETRACE_END: 0x11,
  VERTICAL_DISPLAY_END: 0x12,
  OFFSET: 0x13,
  UNDERLINE_LOCATION: 0x14,
  MODE_CONTROL: 0x17,
  LINE_COMPARE: 0x18,
  /** Read-only, and missing from IBM's manual: the latch that Read Map Select names. */
  LATCH: 0x22,
  /** Likewise: bit 7 is the attribute flip-flop. */
  ATTRIBUTE_TOGGLE: 0x24,
} as const;
/** The five bits of a register that name a scan line within a character row. */
export const ROW_SCAN = 0x1f;
export const Overflow = { LINE_COMPARE_8: 0x10 } as const;
export const MaximumScanLine = { DOUBLE_SCAN: 0x80 } as const;
export const CursorStart = { OFF: 0x20 } as const;
export const RetraceEnd = { LINE: 0x0f, PROTECT: 0x80 } as const;
export const Underline = { COUNT_BY_4: 0x20, DOUBLEWORD: 0x40 } as const;
export const CrtcMode = {
  KEEP_BIT_13: 0x01,
  KEEP_BIT_14: 0x02,
  LINES_BY_2: 0x04,
  COUNT_BY_2: 0x08,
  WRAP_AT_15: 0x20,
  BYTE_MODE: 0x40,
} as const;

export const Attr = {
  MODE_CONTROL: 0x10,
  OVERSCAN: 0x11,
  PLANE_ENABLE: 0x12,
  PEL_PANNING: 0x13,
  COLOUR_SELECT: 0x14,
} as const;
export const AttributeIndex = { REGISTER: 0x1f, PALETTE_SOURCE: 0x20 } as const;
export const AttributeMode = {
  GRAPHICS: 0x01,
  LINE_GRAPHICS: 0x04,
  BLINK: 0x08,
  PAN_TOP_ONLY: 0x20,
  EIGHT_BIT: 0x40,
  SELECT_BITS_5_4: 0x80,
} as const;

/** The last two hold the top bits of the CRTC's Start Address and Offset. */
export const Ext = { MODE: 0, BANK: 1, START_HIGH: 2, OFFSET_HIGH: 3 } as const;
export const ExtendedMode = { FORMAT: 0x03, CLOCK: 0x0c } as const;

/** The bits that each register has; the others read as 0. */
export const SEQUENCER_BITS = Uint8Array.of(0x03, 0x3d, 0x0f, 0x3f, 0x0e);
export const GRAPHICS_BITS = Uint8Array.of(0x0f, 0x0f, 0x0f, 0x1f, 0x03, 0x7b, 0x0f, 0x0f, 0xff);
export const EXTENSION_BITS = Uint8Array.of(0x0f, 0x1f, 0x07, 0x03);
export const ATTRIBUTE_BITS = Uint8Array.of(
  ...new Array<number>(16).fill(0x3f),
  0xef,
  0xff,
  0x3f,
  0x0f,
  0x0f,
);
