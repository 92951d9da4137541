/** INT 08h, which counts the timer's ticks, and INT 1Ah, which tells the time. */

import { ClockStatus, Cmos, END_OF_INTERRUPT, type Io, Port, type Switches } from "../machine/io.ts";
import { countBeep, loadBeepCount, silence } from "./beep.ts";
import { awaitUpdate, BIOS_TICKS_PER_DAY, readCmos, readNumber, setClock, setTimeOfDay } from "./clock.ts";
import { Data } from "./data-area.ts";
import {
  byAh,
  type Functions,
  high,
  hook,
  low,
  peekLong,
  pokeLong,
  setAl,
  Vector,
  word,
} from "./services.ts";

/** Control words: low byte then high byte, square wave or (channel 1) rate generator. */
const Control = { CHANNEL_0: 0x36, CHANNEL_1: 0x54 } as const;
const REFRESH_COUNT = 18;

/** 18.2 Hz and silence. */
export function resetTimer(io: Io): void {
  io.outb(Port.PIT_CONTROL, Control.CHANNEL_0);
  io.outb(Port.PIT_CHANNEL_0, 0);
  io.outb(Port.PIT_CHANNEL_0, 0);
  silence(io);
}

export function installTimer(io: Io, has: Switches): void {
  hook(io, Vector.TIMER, () => {
    const ticks = peekLong(io, Data.TICKS) + 1;
    pokeLong(io, Data.TICKS, ticks === BIOS_TICKS_PER_DAY ? 0 : ticks);
    if (ticks === BIOS_TICKS_PER_DAY) io.poke(Data.MIDNIGHT, 1);
    countBeep(io);
    io.int(Vector.USER_TIMER);
    io.outb(Port.PIC_COMMAND, END_OF_INTERRUPT);
  });
  const time = byAh(timeFunctions(io, has), (regs) => {
    regs.cf = true;
  });
  hook(io, Vector.TIME, (regs) => {
    regs.cf = false;
    return time(regs);
  });

  resetTimer(io);
  if (has.postLeavesSettings) loadBeepCount(io);
  io.outb(Port.PIT_CONTROL, Control.CHANNEL_1);
  io.outb(Port.PIT_CHANNEL_1, REFRESH_COUNT);
  const [hour, minute, second] = [Cmos.HOUR, Cmos.MINUTE, Cmos.SECOND].map((index) => readNumber(io, index));
  setTimeOfDay(io, (hour * 3600 + minute * 60 + second) * 100);
}

function timeFunctions(io: Io, has: Switches): Functions {
  return {
    0x00: (regs) => {
      regs.cx = io.peekw(Data.TICKS + 2);
      regs.dx = io.peekw(Data.TICKS);
      setAl(regs, io.peek(Data.MIDNIGHT));
      io.poke(Data.MIDNIGHT, 0);
    },
    0x01: (regs) => {
      pokeLong(io, Data.TICKS, regs.cx * 0x10000 + regs.dx);
      io.poke(Data.MIDNIGHT, 0);
    },
    0x02: (regs) => {
      if (has.countingClock) awaitUpdate(io);
      regs.cx = word(readCmos(io, Cmos.HOUR), readCmos(io, Cmos.MINUTE));
      regs.dx = word(readCmos(io, Cmos.SECOND), 0);
      if (has.countingClock) regs.dx |= readCmos(io, Cmos.STATUS_B) & ClockStatus.DAYLIGHT_SAVING;
    },
    0x03: ({ cx, dx }) =>
      setClock(
        io,
        [
          [Cmos.HOUR, high(cx)],
          [Cmos.MINUTE, low(cx)],
          [Cmos.SECOND, high(dx)],
        ],
        has.countingClock ? dx & ClockStatus.DAYLIGHT_SAVING : undefined,
      ),
    0x04: (regs) => {
      if (has.countingClock) awaitUpdate(io);
      regs.cx = word(readCmos(io, Cmos.CENTURY), readCmos(io, Cmos.YEAR));
      regs.dx = word(readCmos(io, Cmos.MONTH), readCmos(io, Cmos.DAY));
    },
    0x05: ({ cx, dx }) =>
      setClock(io, [
        [Cmos.CENTURY, high(cx)],
        [Cmos.YEAR, low(cx)],
        [Cmos.MONTH, high(dx)],
        [Cmos.DAY, low(dx)],
      ]),
  };
}
