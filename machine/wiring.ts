/** The ports and addresses that both the hardware and its drivers must know. The VGA's are its own. */

/** The machine's one clock is the PIT's input. */
export const TICKS_PER_SECOND = 1_193_182;

export const Port = {
  PIC_COMMAND: 0x20,
  PIC_MASK: 0x21,
  PIT_CHANNEL_0: 0x40,
  PIT_CHANNEL_1: 0x41,
  PIT_CHANNEL_2: 0x42,
  PIT_CONTROL: 0x43,
  KEYBOARD_DATA: 0x60,
  /** Bit 0 gates PIT channel 2; bit 1 connects it to the speaker. */
  SYSTEM_CONTROL: 0x61,
  KEYBOARD_STATUS: 0x64,
  CMOS_INDEX: 0x70,
  CMOS_DATA: 0x71,
  SLAVE_PIC_COMMAND: 0xa0,
  SLAVE_PIC_MASK: 0xa1,
  /** Five ports: the buttons, then x and y as words. Reading the buttons takes the next report. */
  MOUSE: 0x238,
  /** Two ports: write a character's Unicode value as a word, and its picture appears at `Memory.GLYPH`. */
  FONT_CARD: 0x2e0,
  /** Write a `DriveCommand`; the drive acts on the block at `Memory.DRIVE_BLOCK`. */
  DRIVE: 0x320,
} as const;

export const Irq = { TIMER: 0, KEYBOARD: 1, CASCADE: 2, MOUSE: 5 } as const;

/** The 8259's non-specific end-of-interrupt command. */
export const END_OF_INTERRUPT = 0x20;

export const Memory = {
  /** Offsets from 0040:0000 of the next key to read and of the next free slot in the ring. */
  KEY_HEAD: 0x41a,
  KEY_TAIL: 0x41c,
  /**
   * 512 words: the Unicode value of each character of the two text fonts, where a program has loaded
   * shapes of its own. 0 means code page 437 and `RIGHT_HALF` the second cell of a wide character.
   */
  TEXT_TABLE: 0x600,
  DRIVE_BLOCK: 0xa00,
  DOS_BUFFER: 0xc00,
  /** The video BIOS copies a row of blank cells from here. */
  BLANK_ROW: 0xe00,
  /** 1000h to FFFFh is the Turbo C library's, for the names and buffers that it passes to services. */
  LIBRARY: 0x1000,
  /** From here to `VIDEO` is the program's. */
  PROGRAM: 0x10000,
  VIDEO: 0xa0000,
  /** The video BIOS keeps its fonts and tables in the 32 KB from here. */
  VIDEO_ROM: 0xc0000,
  /** 16 rows of two bytes, the left one first; then a byte that is 1 if the font has the character. */
  GLYPH: 0xd0000,
  SYSTEM_ROM: 0xf0000,
  END: 0x100000,
} as const;

export const RIGHT_HALF = 0xffff;

/** Registers of the real-time clock (in BCD) and the set-up memory. */
export const Cmos = {
  SECOND: 0x00,
  MINUTE: 0x02,
  HOUR: 0x04,
  WEEKDAY: 0x06,
  DAY: 0x07,
  MONTH: 0x08,
  YEAR: 0x09,
  STATUS_A: 0x0a,
  STATUS_B: 0x0b,
  STATUS_C: 0x0c,
  STATUS_D: 0x0d,
  EQUIPMENT: 0x14,
  /** A word, low byte first. */
  MEMORY_KB: 0x15,
  /** The sum of bytes 10h to 2Dh, high byte first. */
  CHECKSUM: 0x2e,
  CENTURY: 0x32,
  /** The telephone code of the machine's country: 1 for English, 86 for Chinese. */
  COUNTRY: 0x38,
} as const;

/** The first is in the clock's status A, and the rest in status B. */
export const ClockStatus = {
  UPDATE_IN_PROGRESS: 0x80,
  /** Holds the clock while it is being set. */
  SET: 0x80,
  UPDATE_INTERRUPT: 0x10,
  BINARY: 0x04,
  HOURS_24: 0x02,
  DAYLIGHT_SAVING: 0x01,
} as const;

export const DriveCommand = {
  SIZE: 1,
  READ: 2,
  WRITE: 3,
  /** Cuts or extends a file to POSITION bytes, creating it if need be. */
  RESIZE: 4,
  DELETE: 5,
  /** The new name is at BUFFER. */
  RENAME: 6,
  /** Replaces the folder in NAME with the name of its entry number POSITION, in name order. */
  LIST: 7,
  FREE_SPACE: 8,
  /** A digest of all the names, so that DOS need not list them again while it stays the same. From revision 2. */
  STAMP: 9,
} as const;

/** Offsets in the drive's command block. Numbers are 32 bits; a name ends with a zero byte. */
export const DriveBlock = {
  STATUS: 0,
  POSITION: 4,
  COUNT: 8,
  BUFFER: 12,
  NAME: 16,
  NAME_SIZE: 128,
  /** 1 if names are in GBK. It follows the two names. */
  IS_GBK: 272,
} as const;

export const CodePage = { US: 437, GBK: 936 } as const;

export const DriveStatus = { OK: 0, NOT_FOUND: 1, FULL: 2, EXISTS: 3, BAD_COMMAND: 4 } as const;
