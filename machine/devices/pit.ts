/**
 * The 8254 at ports 40h-43h, and port 61h, which gates channel 2 and joins it to the speaker.
 * Channel 0 drives IRQ 0; channel 1 once refreshed memory and drives nothing here.
 */

import type { Switches } from "../revisions.ts";
import { Port, TICKS_PER_SECOND } from "../wiring.ts";
import {
  Access,
  type Counter,
  count,
  createCounter,
  latchCount,
  latchStatus,
  Mode,
  modeOf,
  nextRise,
  output,
  readCounter,
  setGate,
  settle,
  writeControl,
  writeCount,
} from "./counter.ts";
import type { IrqLine } from "./pic.ts";

const READ_BACK = 3;
/** In a read-back command these bits are active low. */
const ReadBack = { NO_COUNT: 0x20, NO_STATUS: 0x10 } as const;
const SystemControl = { GATE_2: 0x01, SPEAKER: 0x02, WRITABLE: 0x0f, REFRESH: 0x10, OUT_2: 0x20 } as const;
/** Bit 4 of port 61h flips every 15 microseconds, and programs time short waits by it. */
const REFRESH_TICKS = 18;

export interface PitState {
  counters: Counter[];
  systemControl: number;
  /** When channel 0 next asks for an interrupt. */
  nextInterrupt: number;
}

/** What the speaker does: a square wave of `hz`, or with `hz` 0 a cone held in or out. */
export interface Sound {
  hz: number;
  level: boolean;
}

export interface ChannelView {
  mode: number;
  /** In ticks; 0 if no count is loaded. */
  period: number;
  count: number;
  gate: boolean;
  out: boolean;
}

export class Pit {
  state: PitState = {
    counters: [createCounter(true), createCounter(true), createCounter(false)],
    systemControl: 0,
    nextInterrupt: Infinity,
  };
  private readonly clock: { now: number };
  private readonly irq: IrqLine;
  private readonly has: Switches;
  private readonly speakerChanged: () => void;

  constructor(clock: { now: number }, irq: IrqLine, has: Switches, speakerChanged: () => void = () => {}) {
    this.clock = clock;
    this.irq = irq;
    this.has = has;
    this.speakerChanged = speakerChanged;
  }

  /** Raises IRQ 0 if channel 0's output has risen since the last call. */
  catchUp(): void {
    const { now } = this.clock;
    if (now < this.state.nextInterrupt) return;
    this.state.nextInterrupt = nextRise(this.counter(0), now);
    this.irq.raise();
  }

  read(port: number): number {
    const { now } = this.clock;
    if (port === Port.PIT_CONTROL) return 0xff;
    if (port !== Port.SYSTEM_CONTROL) return readCounter(this.counter(port - Port.PIT_CHANNEL_0), now);
    const refresh = Math.floor(now / REFRESH_TICKS) % 2 ? SystemControl.REFRESH : 0;
    return this.state.systemControl | refresh | (output(this.counter(2), now) ? SystemControl.OUT_2 : 0);
  }

  write(port: number, value: number): void {
    const { now } = this.clock;
    this.catchUp();
    const timer = this.counter(0);
    const wasHigh = output(timer, now);
    if (port === Port.SYSTEM_CONTROL) {
      this.state.systemControl = value & SystemControl.WRITABLE;
      setGate(this.counter(2), (value & SystemControl.GATE_2) !== 0, now, this.has.strobeIgnoresHalfCount);
    } else if (port === Port.PIT_CONTROL) this.command(value);
    else writeCount(this.counter(port - Port.PIT_CHANNEL_0), value, now);
    // A control word that pulls OUT up is an edge like any other.
    if (!wasHigh && output(timer, now)) this.irq.raise();
    if (wasHigh && !output(timer, now)) this.irq.lower();
    this.state.nextInterrupt = nextRise(timer, now);
    if (port === Port.PIT_CHANNEL_2 || port === Port.SYSTEM_CONTROL) this.speakerChanged();
  }

  sound(): Sound {
    const counter = this.counter(2);
    const { reload, stoppedAt } = counter;
    if (!(this.state.systemControl & SystemControl.SPEAKER)) return { hz: 0, level: false };
    const mode = modeOf(counter);
    if ((mode === Mode.SQUARE_WAVE || mode === Mode.RATE) && stoppedAt === null) {
      return { hz: TICKS_PER_SECOND / reload, level: false };
    }
    return { hz: 0, level: output(counter, this.clock.now) };
  }

  /** A channel as it is now, without latching anything. */
  view(channel: number): ChannelView {
    const counter = this.counter(channel);
    const { now } = this.clock;
    const { period, gate } = counter;
    return { mode: modeOf(counter), period, count: count(counter, now), gate, out: output(counter, now) };
  }

  /** Brings every counter up to date, so that equal timers have equal state. */
  settle(): void {
    this.catchUp();
    for (const counter of this.state.counters) settle(counter, this.clock.now);
  }

  private counter(channel: number): Counter {
    const counter = this.state.counters[channel];
    settle(counter, this.clock.now);
    return counter;
  }

  private command(value: number): void {
    const { now } = this.clock;
    const selected = value >> 6;
    if (selected !== READ_BACK) {
      if (((value >> 4) & 3) === Access.LATCH) latchCount(this.counter(selected), now);
      else writeControl(this.counter(selected), value);
      return;
    }
    for (let channel = 0; channel < 3; channel++) {
      if (!(value & (2 << channel))) continue;
      if (!(value & ReadBack.NO_COUNT)) latchCount(this.counter(channel), now);
      if (!(value & ReadBack.NO_STATUS)) latchStatus(this.counter(channel), now);
    }
  }
}
