/**
 * One counter of the 8254, after Intel's data sheet. Nothing ticks: the count and OUT are worked out
 * from the time since the count was loaded. A count is loaded as it is written, not one clock later.
 */

export const Access = { LATCH: 0, LOW: 1, HIGH: 2, LOW_THEN_HIGH: 3 } as const;

export const Mode = {
  TERMINAL_COUNT: 0,
  ONE_SHOT: 1,
  RATE: 2,
  SQUARE_WAVE: 3,
  SOFTWARE_STROBE: 4,
  HARDWARE_STROBE: 5,
} as const;

const BCD = 0x01;
const Status = { OUT: 0x80, NULL_COUNT: 0x40 } as const;

export interface Counter {
  /** Bits 5-0 of the last control word: access, mode and BCD. */
  control: number;
  gate: boolean;
  /** The count register, in ticks; 0 until a count is written. */
  reload: number;
  /** The count being counted down, in ticks; 0 until one is loaded. */
  period: number;
  /** The tick at which `period` was loaded. */
  start: number;
  /** The ticks counted when counting stopped, or null while it goes on. */
  stoppedAt: number | null;
  /** In modes 2 and 3, the tick at which a newly written count takes over. */
  takeOver: number | null;
  nullCount: boolean;
  /** The low byte of a half-written count. */
  lowByte: number | null;
  readHigh: boolean;
  latchedCount: number | null;
  latchedStatus: number | null;
}

export function createCounter(gate: boolean): Counter {
  return { ...programmed(0x36), gate, start: 0 };
}

function programmed(control: number): Omit<Counter, "gate" | "start"> {
  return {
    control: control & 0x3f,
    reload: 0,
    period: 0,
    stoppedAt: 0,
    takeOver: null,
    nullCount: true,
    lowByte: null,
    readHigh: false,
    latchedCount: null,
    latchedStatus: null,
  };
}

export function modeOf(counter: Counter): number {
  const mode = (counter.control >> 1) & 7;
  return mode > 5 ? mode - 4 : mode; // 6 and 7 are 2 and 3 again
}

const accessOf = (counter: Counter): number => counter.control >> 4;
const modulus = (counter: Counter): number => (counter.control & BCD ? 10_000 : 0x10000);
const isPeriodic = (mode: number): boolean => mode === Mode.RATE || mode === Mode.SQUARE_WAVE;
const isTriggered = (mode: number): boolean => mode === Mode.ONE_SHOT || mode === Mode.HARDWARE_STROBE;
const elapsed = (counter: Counter, now: number): number => counter.stoppedAt ?? now - counter.start;
/** An odd square wave is high for one tick more than it is low. */
const highTicks = (period: number): number => (period + 1) >> 1;

function load(counter: Counter, now: number): void {
  counter.period = counter.reload;
  counter.start = now;
  counter.stoppedAt = counter.gate ? null : 0;
  counter.takeOver = null;
  counter.nullCount = false;
}

/** Lets a waiting count take over if its time has come. Every other function here expects this done. */
export function settle(counter: Counter, now: number): void {
  const at = counter.takeOver;
  if (at === null || now < at) return;
  const midWave = (at - counter.start) % counter.period !== 0;
  load(counter, midWave ? at - highTicks(counter.reload) : at);
}

export function output(counter: Counter, now: number): boolean {
  const mode = modeOf(counter);
  if (mode === Mode.TERMINAL_COUNT && counter.lowByte !== null) return false;
  if (counter.period === 0) return mode !== Mode.TERMINAL_COUNT;
  const ticks = elapsed(counter, now);
  switch (mode) {
    case Mode.TERMINAL_COUNT:
    case Mode.ONE_SHOT:
      return ticks >= counter.period;
    case Mode.RATE:
      return !counter.gate || ticks % counter.period !== counter.period - 1;
    case Mode.SQUARE_WAVE:
      return !counter.gate || ticks % counter.period < highTicks(counter.period);
    default:
      return ticks !== counter.period;
  }
}

/** The first tick after `now` at which OUT rises, or Infinity. */
export function nextRise(counter: Counter, now: number): number {
  const { period, start, takeOver } = counter;
  if (period === 0 || counter.stoppedAt !== null) return Infinity;
  const mode = modeOf(counter);
  if (isPeriodic(mode)) {
    const rise = now + period - ((now - start) % period);
    if (takeOver === null || takeOver === rise) return rise;
    return takeOver + Math.max(1, counter.reload >> 1);
  }
  const rise = start + period + (mode >= Mode.SOFTWARE_STROBE ? 1 : 0);
  return rise > now ? rise : Infinity;
}

/** The counting element, as a program would read it. */
export function count(counter: Counter, now: number): number {
  const { period } = counter;
  if (period === 0) return 0;
  const mode = modeOf(counter);
  const ticks = elapsed(counter, now);
  let value = period - (ticks % (mode === Mode.RATE ? period : modulus(counter)));
  if (mode === Mode.SQUARE_WAVE) {
    // It counts down by two, once in each half of the wave.
    const phase = ticks % period;
    value = (period & ~1) - 2 * (phase < highTicks(period) ? phase : phase - highTicks(period));
  }
  value = (value + modulus(counter)) % modulus(counter);
  return counter.control & BCD ? Number.parseInt(String(value), 16) : value;
}

export function writeControl(counter: Counter, control: number): void {
  Object.assign(counter, programmed(control));
}

export function writeCount(counter: Counter, byte: number, now: number): void {
  const mode = modeOf(counter);
  let value = accessOf(counter) === Access.HIGH ? byte << 8 : byte;
  if (accessOf(counter) === Access.LOW_THEN_HIGH) {
    if (counter.lowByte === null) {
      counter.lowByte = byte;
      if (mode === Mode.TERMINAL_COUNT) counter.stoppedAt = elapsed(counter, now);
      return;
    }
    value = (byte << 8) | counter.lowByte;
    counter.lowByte = null;
  }
  counter.reload = (counter.control & BCD ? fromBcd(value) : value) || modulus(counter);
  counter.nullCount = true;
  if (isTriggered(mode)) return;
  if (!isPeriodic(mode) || counter.stoppedAt !== null) {
    load(counter, now);
    return;
  }
  // A running wave finishes its cycle first, or in mode 3 its half cycle.
  const phase = (now - counter.start) % counter.period;
  const high = highTicks(counter.period);
  counter.takeOver = now - phase + (mode === Mode.SQUARE_WAVE && phase < high ? high : counter.period);
}

function fromBcd(word: number): number {
  return (word >> 12) * 1000 + ((word >> 8) & 15) * 100 + ((word >> 4) & 15) * 10 + (word & 15);
}

export function setGate(counter: Counter, gate: boolean, now: number, strobeIgnoresHalfCount: boolean): void {
  if (gate === counter.gate) return;
  counter.gate = gate;
  const mode = modeOf(counter);
  const awaitsHighByte =
    counter.lowByte !== null && !(mode === Mode.SOFTWARE_STROBE && strobeIgnoresHalfCount);
  if (!gate) {
    if (isTriggered(mode)) return;
    counter.stoppedAt = elapsed(counter, now);
    counter.takeOver = null;
  } else if (isPeriodic(mode) || isTriggered(mode)) {
    if (counter.reload !== 0) load(counter, now);
  } else if (counter.period !== 0 && !awaitsHighByte) {
    counter.start = now - elapsed(counter, now);
    counter.stoppedAt = null;
  }
}

/** A latch holds its value until it is read: a second command is ignored. */
export function latchCount(counter: Counter, now: number): void {
  counter.latchedCount ??= count(counter, now);
}

export function latchStatus(counter: Counter, now: number): void {
  counter.latchedStatus ??=
    counter.control | (output(counter, now) ? Status.OUT : 0) | (counter.nullCount ? Status.NULL_COUNT : 0);
}

export function readCounter(counter: Counter, now: number): number {
  const status = counter.latchedStatus;
  if (status !== null) {
    counter.latchedStatus = null;
    return status;
  }
  const value = counter.latchedCount ?? count(counter, now);
  const access = accessOf(counter);
  const high = access === Access.HIGH || counter.readHigh;
  if (access === Access.LOW_THEN_HIGH) counter.readHigh = !counter.readHigh;
  if (!counter.readHigh) counter.latchedCount = null;
  return high ? value >> 8 : value & 0xff;
}
