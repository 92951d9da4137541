/**
 * The MC146818 clock and set-up memory at ports 70h and 71h, after Motorola's data sheet. The time is bytes of
 * memory, to which an update adds a second. Its interrupts, alarm, periodic flag and summer time are left out.
 * The century is plain memory on the chip; here it follows the year, as on later boards.
 */

import { civilFromSeconds, fromBcd, secondsFromCivil, toBcd } from "../calendar.ts";
import type { Switches } from "../revisions.ts";
import { ClockStatus, Cmos, Port, TICKS_PER_SECOND } from "../wiring.ts";

/** In status A. The divider counts seconds only when it is set for the board's 32,768 Hz crystal. */
const Divider = { BITS: 0x70, RUNNING: 0x20 } as const;
const StatusC = { INTERRUPT: 0x80, UPDATE_ENDED: 0x10 } as const;
const PM = 0x80;
/** Update In Progress is high from 244 microseconds before an update to its end, 1,984 later. */
const UPDATE_TICKS = 2658;
const SECONDS_PER_DAY = 86_400;
const DAYS_IN_MONTH = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const TIME_REGISTERS = [Cmos.SECOND, Cmos.MINUTE, Cmos.HOUR, Cmos.DAY, Cmos.MONTH, Cmos.YEAR, Cmos.CENTURY];

export interface RtcState {
  index: number;
  memory: Uint8Array;
  /** The tick at which the next update ends, or Infinity while the divider is held. */
  nextUpdate: number;
}

export class Rtc {
  state: RtcState;
  private readonly clock: { now: number };
  private readonly has: Switches;

  constructor(clock: { now: number }, seconds: number, country: number, has: Switches) {
    const memory = new Uint8Array(128);
    memory[Cmos.STATUS_A] = 0x26;
    memory[Cmos.STATUS_B] = ClockStatus.HOURS_24;
    memory[Cmos.STATUS_D] = 0x80; // the battery is good
    memory[Cmos.COUNTRY] = country;
    this.clock = clock;
    this.has = has;
    this.state = { index: 0, memory, nextUpdate: TICKS_PER_SECOND };
    setCalendar(memory, seconds);
  }

  read(port: number): number {
    if (port === Port.CMOS_INDEX) return 0xff;
    this.update();
    const { memory, index } = this.state;
    const value = memory[index];
    if (index !== Cmos.STATUS_C || !this.has.countingClock) return value;
    memory[index] = 0;
    return value && memory[Cmos.STATUS_B] & ClockStatus.UPDATE_INTERRUPT ? value | StatusC.INTERRUPT : value;
  }

  write(port: number, value: number): void {
    const { state } = this;
    if (port === Port.CMOS_INDEX) {
      state.index = value & 0x7f; // bit 7 masks the NMI
      return;
    }
    this.update();
    state.memory[state.index] = this.has.countingClock ? this.accept(value) : value;
  }

  /** What the chosen register holds after a write. */
  private accept(value: number): number {
    const { state } = this;
    switch (state.index) {
      case Cmos.STATUS_A:
        if ((value & Divider.BITS) !== Divider.RUNNING) state.nextUpdate = Infinity;
        else if (state.nextUpdate === Infinity) state.nextUpdate = this.clock.now + TICKS_PER_SECOND / 2;
        return value;
      case Cmos.STATUS_B:
        return value & ClockStatus.SET ? value & ~ClockStatus.UPDATE_INTERRUPT : value;
      case Cmos.STATUS_C:
      case Cmos.STATUS_D:
        return state.memory[state.index];
      default:
        return value;
    }
  }

  /** Makes the updates that have come due since the last access. */
  private update(): void {
    const { state } = this;
    const { memory } = state;
    const { now } = this.clock;
    const seconds = Math.max(Math.floor((now - state.nextUpdate) / TICKS_PER_SECOND) + 1, 0);
    state.nextUpdate += seconds * TICKS_PER_SECOND;
    memory[Cmos.STATUS_A] &= ~ClockStatus.UPDATE_IN_PROGRESS;
    if (memory[Cmos.STATUS_B] & ClockStatus.SET) return;
    if (state.nextUpdate - now <= UPDATE_TICKS) memory[Cmos.STATUS_A] |= ClockStatus.UPDATE_IN_PROGRESS;
    if (!this.has.countingClock) setCalendar(memory, calendarOf(memory) + seconds);
    else if (seconds > 0) {
      countSeconds(memory, seconds);
      memory[Cmos.STATUS_C] |= StatusC.UPDATE_ENDED;
    }
  }
}

/** The moment that the registers name, in BCD and 24 hours. */
function calendarOf(memory: Uint8Array): number {
  const [second, minute, hour, day, month, year, century] = TIME_REGISTERS.map((at) => fromBcd(memory[at]));
  return secondsFromCivil({ year: century * 100 + year, month, day, hour, minute, second });
}

function setCalendar(memory: Uint8Array, seconds: number): void {
  const { second, minute, hour, day, month, year, weekday } = civilFromSeconds(seconds);
  [second, minute, hour, day, month, year % 100, Math.floor(year / 100)].forEach((value, i) => {
    memory[TIME_REGISTERS[i]] = toBcd(value);
  });
  memory[Cmos.WEEKDAY] = weekday + 1;
}

/** Counts on in the format that status B chooses. The date's bytes change only at midnight. */
function countSeconds(memory: Uint8Array, seconds: number): void {
  const isBinary = memory[Cmos.STATUS_B] & ClockStatus.BINARY;
  const is24 = memory[Cmos.STATUS_B] & ClockStatus.HOURS_24;
  const decode = (byte: number): number => (isBinary ? byte : fromBcd(byte));
  const encode = (value: number): number => (isBinary ? value : toBcd(value));
  /** Adds one to a register, and says whether it went round. */
  const step = (index: number, first: number, last: number): boolean => {
    const carries = decode(memory[index]) >= last;
    memory[index] = encode(carries ? first : decode(memory[index]) + 1);
    return carries;
  };

  const byte = memory[Cmos.HOUR];
  const was = is24 ? decode(byte) : (decode(byte & ~PM) % 12) + (byte & PM ? 12 : 0);
  const time = was * 3600 + decode(memory[Cmos.MINUTE]) * 60 + decode(memory[Cmos.SECOND]) + seconds;
  const hour = Math.floor(time / 3600) % 24;
  memory[Cmos.SECOND] = encode(time % 60);
  memory[Cmos.MINUTE] = encode(Math.floor(time / 60) % 60);
  memory[Cmos.HOUR] = is24 ? encode(hour) : encode(hour % 12 || 12) | (hour >= 12 ? PM : 0);

  for (let days = Math.floor(time / SECONDS_PER_DAY); days > 0; days--) {
    const month = decode(memory[Cmos.MONTH]);
    const lastDay =
      month === 2 && decode(memory[Cmos.YEAR]) % 4 === 0 ? 29 : (DAYS_IN_MONTH[month - 1] ?? 31);
    step(Cmos.WEEKDAY, 1, 7);
    if (step(Cmos.DAY, 1, lastDay) && step(Cmos.MONTH, 1, 12) && step(Cmos.YEAR, 0, 99)) {
      memory[Cmos.CENTURY] = toBcd(fromBcd(memory[Cmos.CENTURY]) + 1);
    }
  }
}
