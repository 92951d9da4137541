/** INT 21h's date, time and country. */

import {
  Cmos,
  civilFromSeconds,
  type Io,
  isDosTime,
  linear,
  type Switches,
  secondsFromCivil,
  toBcd,
} from "../../machine/io.ts";
import { awaitUpdate, readCmos, readNumber, setClock, setDate, setTimeOfDay, timeOfDay } from "../clock.ts";
import { asciiBytes, type Functions, high, low, pokeBytes, setAl, word } from "../services.ts";

const CHINA = 86;
const INVALID = 0xff;
const LAST_MINUTE = 24 * 60 - 1;

/** The 34-byte country block: date order, currency, four separators, currency style and digits, clock. */
function countryBlock(country: number): number[] {
  const fields =
    country === CHINA ? "\x02\0\x9d\0\0\0\0,\0.\0-\0:\0\0\x02\x01" : "\0\0$\0\0\0\0,\0.\0-\0:\0\0\x02\0";
  return asciiBytes(`${fields}\0\0\0\0,`.padEnd(34, "\0"));
}

/**
 * What to add to the clock's date: -1, 0 or 1. DOS takes the time from the BIOS's tick count, which passes
 * midnight a moment before or after the clock does, and the date has to agree with that time.
 */
function daysAhead(io: Io): number {
  const minute = Math.floor(timeOfDay(io) / 6000);
  if (minute !== 0 && minute !== LAST_MINUTE) return 0;
  const behind = readNumber(io, Cmos.HOUR) * 60 + readNumber(io, Cmos.MINUTE) - minute;
  return Math.trunc(behind / LAST_MINUTE);
}

function today(io: Io, has: Switches): ReturnType<typeof civilFromSeconds> {
  if (has.countingClock) awaitUpdate(io);
  const [century, year, month, day] = [Cmos.CENTURY, Cmos.YEAR, Cmos.MONTH, Cmos.DAY].map((index) =>
    readNumber(io, index),
  );
  const ahead = daysAhead(io);
  const date = { year: century * 100 + year, month, day: day + ahead, hour: 0, minute: 0, second: 0 };
  // Whoever set the clock may have left its weekday wrong, so DOS works that out.
  if (has.countingClock) return civilFromSeconds(secondsFromCivil(date));
  const weekday = (readNumber(io, Cmos.WEEKDAY) + 6 + ahead) % 7; // the clock's Sunday is 1
  return { ...civilFromSeconds(secondsFromCivil(date)), weekday };
}

export function calendarFunctions(io: Io, has: Switches): Functions {
  return {
    0x2a: (regs) => {
      const { year, month, day, weekday } = today(io, has);
      regs.cx = year;
      regs.dx = word(month, day);
      setAl(regs, weekday);
    },
    0x2b: (regs) => {
      const date = { year: regs.cx, month: high(regs.dx), day: low(regs.dx), hour: 0, minute: 0, second: 0 };
      if (isDosTime(date)) setDate(io, date);
      setAl(regs, isDosTime(date) ? 0 : INVALID);
    },
    0x2c: (regs) => {
      const hundredths = timeOfDay(io);
      const seconds = Math.floor(hundredths / 100);
      regs.cx = word(Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60);
      regs.dx = word(seconds % 60, hundredths % 100);
    },
    0x2d: (regs) => {
      const [hour, minute, second, hundredths] = [high(regs.cx), low(regs.cx), high(regs.dx), low(regs.dx)];
      const valid = hour < 24 && minute < 60 && second < 60 && hundredths < 100;
      setAl(regs, valid ? 0 : INVALID);
      if (!valid) return;
      setTimeOfDay(io, (hour * 3600 + minute * 60 + second) * 100 + hundredths);
      setClock(io, [
        [Cmos.HOUR, toBcd(hour)],
        [Cmos.MINUTE, toBcd(minute)],
        [Cmos.SECOND, toBcd(second)],
      ]);
    },
    0x38: (regs) => {
      regs.ax = regs.bx = readCmos(io, Cmos.COUNTRY);
      // DS:DX left at 0 asks for the code alone, and must not wipe the vector table.
      const block = linear(regs.ds, regs.dx);
      if (block !== 0 && regs.dx !== 0xffff) pokeBytes(io, block, countryBlock(regs.bx));
    },
  };
}
