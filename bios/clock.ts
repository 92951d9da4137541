/** The real-time clock's registers, and the BIOS tick count that is set from them. */

import {
  type CivilTime,
  ClockStatus,
  Cmos,
  civilFromSeconds,
  fromBcd,
  type Io,
  Port,
  secondsFromCivil,
  TICKS_PER_SECOND,
  toBcd,
} from "../machine/io.ts";
import { Data } from "./data-area.ts";
import { peekLong, pokeLong } from "./services.ts";

const TICKS_PER_BIOS_TICK = 0x10000;
export const BIOS_TICKS_PER_DAY = 0x1800b0;

export function readCmos(io: Io, index: number): number {
  io.outb(Port.CMOS_INDEX, index);
  return io.inb(Port.CMOS_DATA);
}

export function writeCmos(io: Io, index: number, value: number): void {
  io.outb(Port.CMOS_INDEX, index);
  io.outb(Port.CMOS_DATA, value);
}

/** Once this returns, the time stands still for long enough to be read whole. */
export function awaitUpdate(io: Io): void {
  while (readCmos(io, Cmos.STATUS_A) & ClockStatus.UPDATE_IN_PROGRESS);
}

/**
 * Writes the registers with the clock stopped, so that it cannot count on from a half-written time. The
 * daylight saving bit stays as it is unless it is given.
 */
export function setClock(io: Io, registers: [index: number, bcd: number][], daylightSaving?: number): void {
  let status = readCmos(io, Cmos.STATUS_B);
  if (daylightSaving !== undefined) status = (status & ~ClockStatus.DAYLIGHT_SAVING) | daylightSaving;
  writeCmos(io, Cmos.STATUS_B, status | ClockStatus.SET);
  for (const [index, value] of registers) writeCmos(io, index, value);
  writeCmos(io, Cmos.STATUS_B, status & ~ClockStatus.SET);
}

export function setDate(io: Io, date: CivilTime): void {
  const { year, month, day, weekday } = civilFromSeconds(secondsFromCivil(date));
  setClock(io, [
    [Cmos.WEEKDAY, weekday + 1],
    [Cmos.CENTURY, toBcd(Math.floor(year / 100))],
    [Cmos.YEAR, toBcd(year % 100)],
    [Cmos.MONTH, toBcd(month)],
    [Cmos.DAY, toBcd(day)],
  ]);
}

export function readNumber(io: Io, index: number): number {
  return fromBcd(readCmos(io, index));
}

/** Rounded up, so that the time read back is never before the time set. */
export function setTimeOfDay(io: Io, hundredths: number): void {
  const ticks = Math.ceil((hundredths * TICKS_PER_SECOND) / (100 * TICKS_PER_BIOS_TICK));
  pokeLong(io, Data.TICKS, Math.min(ticks, BIOS_TICKS_PER_DAY - 1));
}

/** Hundredths of a second since midnight, by the tick count. */
export function timeOfDay(io: Io): number {
  const ticks = peekLong(io, Data.TICKS) % BIOS_TICKS_PER_DAY;
  return Math.floor((ticks * 100 * TICKS_PER_BIOS_TICK) / TICKS_PER_SECOND);
}
