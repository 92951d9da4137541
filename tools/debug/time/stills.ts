/** Pictures spread evenly over a run, for the scrubber to show at once while the exact point is being made. */

import { type Machine, TICKS_PER_SECOND } from "../../../machine/index.ts";
import { Vga } from "../../../vga/index.ts";

/** Each is a little over 256 KB. */
const MAX_STILLS = 64;

export class Stills {
  /** By the number of spacings before them. */
  private stills = new Map<number, Vga>();
  private spacing = TICKS_PER_SECOND;

  /** Keeps the machine's picture if none is kept for this part of the run. */
  offer(machine: Machine): void {
    while (machine.reached >= this.spacing * MAX_STILLS) this.thin();
    const slot = Math.floor(machine.reached / this.spacing);
    if (this.stills.has(slot)) return;
    const vga = new Vga({ now: machine.ticks }, TICKS_PER_SECOND);
    vga.restore(machine.hardware.vga.state);
    this.stills.set(slot, vga);
  }

  near(tick: number): Vga | undefined {
    const slot = tick / this.spacing;
    return this.stills.get(Math.round(slot)) ?? this.stills.get(Math.floor(slot));
  }

  /** The pictures for a branch that leaves this run at a tick. */
  upTo(tick: number): Stills {
    const kept = new Stills();
    kept.spacing = this.spacing;
    kept.stills = new Map([...this.stills].filter(([slot]) => (slot + 1) * this.spacing <= tick));
    return kept;
  }

  private thin(): void {
    this.spacing *= 2;
    const even = [...this.stills].filter(([slot]) => slot % 2 === 0);
    this.stills = new Map(even.map(([slot, vga]) => [slot / 2, vga]));
  }
}
