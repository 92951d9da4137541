/** What a machine plays and writes, collected from outside: the program cannot tell, and no tick is spent. */

import { machineOf, type Pc, TICKS_PER_SECOND } from "../../machine/index.ts";
import { DrawnText } from "./drawn-text.ts";

export interface Output {
  /** The speaker's tones in order, in whole hertz and milliseconds. One that still sounds has its length so far. */
  readonly tones: { hz: number; ms: number }[];
  /** The strings drawn or printed on a graphics screen, in order. They may have been painted over since. */
  readonly texts: string[];
  /** Forgets all that came before. */
  clear(): void;
}

const TICKS_PER_MS = TICKS_PER_SECOND / 1000;
const outputs = new WeakMap<Pc, Output>();

/** Starts to collect a machine's tones and graphics text. Call it before the machine runs. */
export function captureOutput(pc: Pc): Output {
  const output = outputs.get(pc) ?? collect(pc);
  outputs.set(pc, output);
  return output;
}

function collect(pc: Pc): Output {
  const machine = machineOf(pc);
  const text = new DrawnText(machine);
  const now = (): { hz: number; tick: number } => ({
    hz: machine.hardware.devices.pit.sound().hz,
    tick: pc.ticks,
  });
  let changes = [now()];
  machine.hardware.onSound = ({ hz }, tick) => {
    if (hz !== changes.at(-1)?.hz) changes.push({ hz, tick });
  };
  machine.observe(text);
  return {
    get tones(): Output["tones"] {
      const spans: { hz: number; ticks: number }[] = [];
      for (const [i, { hz, tick }] of changes.entries()) {
        const ticks = (changes[i + 1]?.tick ?? pc.ticks) - tick;
        // The timer passes through other rates while it is being set.
        if (ticks < TICKS_PER_MS) continue;
        const last = spans.at(-1);
        if (last?.hz === hz) last.ticks += ticks;
        else spans.push({ hz, ticks });
      }
      return spans
        .filter(({ hz }) => hz > 0)
        .map(({ hz, ticks }) => ({ hz: Math.round(hz), ms: Math.round(ticks / TICKS_PER_MS) }));
    },
    get texts(): string[] {
      return [...text.texts];
    },
    clear(): void {
      changes = [now()];
      text.clear();
    },
  };
}
