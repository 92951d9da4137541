/**
 * What each revision of the machine has, besides the VGA. A recording plays on the revision that it was made
 * on, so existing rows never change: a new card or a new size starts at a new revision.
 */

import { Drive, type DriveSize, type Files } from "./devices/drive.ts";
import { FontCard } from "./devices/font-card.ts";
import { Keyboard } from "./devices/keyboard.ts";
import { Mouse } from "./devices/mouse.ts";
import { type IrqLine, Pic } from "./devices/pic.ts";
import { Pit } from "./devices/pit.ts";
import { Rtc } from "./devices/rtc.ts";
import { MACHINE_REVISION, type Switches } from "./revisions.ts";
import { Irq, Port } from "./wiring.ts";

export interface HardwareOptions {
  revision: number;
  /** The calendar at boot. */
  seconds: number;
  country: number;
  files: Files;
  /** The font card's fonts: the built-in one, then the `font` boot option if there is one. */
  fonts: Uint8Array[];
}

/** All that a card is connected to. */
export interface Slot extends HardwareOptions {
  has: Switches;
  clock: { now: number };
  ram: Uint8Array;
  raise(irq: number): void;
  /** Takes back a request that has not been served. */
  lower(irq: number): void;
  /** The timer works out its edges only when asked. This makes it raise any interrupt that is due. */
  pollTimer(): void;
  speakerChanged(): void;
}

export interface Device {
  /** Plain data: all that the debugger copies to put the device back as it was. */
  state: unknown;
  /** A copy of `state`, from a device that can make one more cheaply than by copying all of it. */
  copyState?(state: unknown): unknown;
  /** Without it, the card's ports read FFh. */
  read?(port: number): number;
  write?(port: number, value: number): void;
}

export interface Card {
  name: string;
  /** Its ports, each with the name that the debugger shows. */
  ports: Readonly<Record<number, string>>;
  /** The first revision that has it. */
  since: number;
  device(slot: Slot): Device;
}

/** Oldest first. Programs can see the free space, so a larger drive is a new revision. */
const DRIVE_SIZES = [
  { since: 1, bytes: 4 * 1024 * 1024, files: 4096 },
  { since: 2, bytes: 64 * 1024 * 1024, files: 16384 },
];

function line({ raise, lower }: Slot, irq: number): IrqLine {
  return { raise: () => raise(irq), lower: () => lower(irq) };
}

export const CARDS = [
  {
    name: "pic",
    ports: { [Port.PIC_COMMAND]: "PIC command", [Port.PIC_MASK]: "PIC mask" },
    since: 1,
    device: ({ pollTimer }) => new Pic(pollTimer),
  },
  {
    // It answers at its ports, but no device is wired to it.
    name: "slavePic",
    ports: { [Port.SLAVE_PIC_COMMAND]: "Slave PIC command", [Port.SLAVE_PIC_MASK]: "Slave PIC mask" },
    since: 1,
    device: () => new Pic(),
  },
  {
    name: "pit",
    ports: {
      [Port.PIT_CHANNEL_0]: "PIT channel 0",
      [Port.PIT_CHANNEL_1]: "PIT channel 1",
      [Port.PIT_CHANNEL_2]: "PIT channel 2",
      [Port.PIT_CONTROL]: "PIT control",
      [Port.SYSTEM_CONTROL]: "Speaker control",
    },
    since: 1,
    device: (slot) => new Pit(slot.clock, line(slot, Irq.TIMER), slot.has, slot.speakerChanged),
  },
  {
    name: "keyboard",
    ports: { [Port.KEYBOARD_DATA]: "Keyboard data", [Port.KEYBOARD_STATUS]: "Keyboard controller" },
    since: 1,
    device: (slot) => new Keyboard(slot.clock, line(slot, Irq.KEYBOARD), slot.has),
  },
  {
    name: "rtc",
    ports: { [Port.CMOS_INDEX]: "CMOS index", [Port.CMOS_DATA]: "CMOS data" },
    since: 1,
    device: ({ clock, seconds, country, has }) => new Rtc(clock, seconds, country, has),
  },
  {
    name: "mouse",
    ports: {
      [Port.MOUSE]: "Mouse buttons",
      [Port.MOUSE + 1]: "Mouse x, low",
      [Port.MOUSE + 2]: "Mouse x, high",
      [Port.MOUSE + 3]: "Mouse y, low",
      [Port.MOUSE + 4]: "Mouse y, high",
    },
    since: 1,
    device: (slot) => new Mouse(line(slot, Irq.MOUSE)),
  },
  {
    name: "fontCard",
    ports: { [Port.FONT_CARD]: "Font card, low", [Port.FONT_CARD + 1]: "Font card, high" },
    since: 1,
    device: ({ ram, fonts }) => new FontCard(ram, fonts),
  },
  {
    name: "drive",
    ports: { [Port.DRIVE]: "Drive command" },
    since: 1,
    device: ({ ram, files, revision, has, fonts: [, font] }) =>
      new Drive(ram, files, driveSize(revision), has.folders, has.servesHzk16 ? { font } : undefined),
  },
] as const satisfies readonly Card[];

/** The devices by their cards' names. One that came after revision 1 may be missing. */
export type Devices = {
  readonly [Each in (typeof CARDS)[number] as Each["name"]]:
    | ReturnType<Each["device"]>
    | (Each["since"] extends 1 ? never : undefined);
};

export function driveSize(revision: number): DriveSize {
  return DRIVE_SIZES.findLast(({ since }) => since <= revision) ?? DRIVE_SIZES[0];
}

/** What the drive of a new machine holds. */
export const { bytes: DRIVE_BYTES, files: DRIVE_FILES } = driveSize(MACHINE_REVISION);
