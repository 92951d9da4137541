/** The BIOS's beep, for the bell and for a key that the ring cannot take. It sounds while the program goes on. */

import { type Io, Port, perMachine } from "../machine/io.ts";
import { high, low } from "./services.ts";

const CHANNEL_2_MODE_3 = 0xb6;
/**
 * The 8254 treats mode 7 as mode 3. The beep uses 7, so that the status shows if a program has started a tone
 * since.
 */
const CHANNEL_2_MODE_7 = 0xbe;
const READ_BACK_STATUS_2 = 0xe8;
const CONTROL_BITS = 0x3f;
const SPEAKER_ON = 0x03;
/** 896 Hz. */
const COUNT = 0x533;
const BIOS_TICKS = 2;

const beeping = perMachine(() => ({ ticksLeft: 0 }));

function loadCount(io: Io, control: number): void {
  io.outb(Port.PIT_CONTROL, control);
  io.outb(Port.PIT_CHANNEL_2, low(COUNT));
  io.outb(Port.PIT_CHANNEL_2, high(COUNT));
}

/**
 * Loads the count that a real PC's power-on beep leaves in channel 2. A program that only opens the gate
 * hears it.
 */
export function loadBeepCount(io: Io): void {
  loadCount(io, CHANNEL_2_MODE_3);
}

/** Starts a short beep, unless the speaker is in use. */
export function beep(io: Io): void {
  const control = io.inb(Port.SYSTEM_CONTROL);
  if (control & SPEAKER_ON) return;
  loadCount(io, CHANNEL_2_MODE_7);
  io.outb(Port.SYSTEM_CONTROL, control | SPEAKER_ON);
  beeping(io).ticksLeft = BIOS_TICKS;
}

function hasSpeaker(io: Io): boolean {
  io.outb(Port.PIT_CONTROL, READ_BACK_STATUS_2);
  return ((io.inb(Port.PIT_CHANNEL_2) ^ CHANNEL_2_MODE_7) & CONTROL_BITS) === 0;
}

/** INT 08h calls this, and so ends the beep. */
export function countBeep(io: Io): void {
  const state = beeping(io);
  if (state.ticksLeft === 0 || --state.ticksLeft > 0 || !hasSpeaker(io)) return;
  io.outb(Port.SYSTEM_CONTROL, io.inb(Port.SYSTEM_CONTROL) & ~SPEAKER_ON);
}

/** Turns the speaker off, but lets a beep finish, so that a bell at the very end of a program is heard. */
export function silence(io: Io): void {
  if (beeping(io).ticksLeft === 0 || !hasSpeaker(io)) io.outb(Port.SYSTEM_CONTROL, 0);
}
