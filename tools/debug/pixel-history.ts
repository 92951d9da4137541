/** Every write to one pixel since boot, found by playing the whole run with an eye on that pixel alone. */

import { BusEvent, type Hardware, type Work } from "../../machine/index.ts";
import {
  dacColour,
  dacIndex,
  directColour,
  type PixelLocation,
  packedDepth,
  type Rgb,
} from "../../vga/index.ts";
import { PixelWatch, type PixelWrite } from "./pixel-writes.ts";
import type { Call, SourcePlace } from "./time/call.ts";
import type { Position } from "./time/position.ts";
import { Reader, type Watch } from "./time/reader.ts";
import type { Timeline } from "./time/timeline.ts";

/** Of more writes than this, the latest are kept and the rest counted. */
const MAX_HISTORY = 10_000;

export interface HistoryEntry extends PixelWrite {
  /** Just after the access. */
  position: Position;
  /** POKE, FILL or MOVE. */
  kind: number;
  call: Call | undefined;
  statement: SourcePlace | undefined;
  /** As the palette was then. In text they are the cell's foreground. */
  colours: [before: Rgb, after: Rgb];
}

export class PixelHistory {
  readonly location: PixelLocation;
  /** The oldest first. */
  entries: HistoryEntry[] = [];
  /** How many writes came before the first entry. */
  dropped = 0;
  private readonly timeline: Timeline;
  private readonly reader: Reader;
  private readonly watch: Watch;

  constructor(timeline: Timeline, location: PixelLocation) {
    const newBoard = (): Hardware => timeline.machine.newHardware();
    const pixel = new PixelWatch(location, newBoard);
    this.timeline = timeline;
    this.location = location;
    this.reader = new Reader(newBoard());
    this.watch = ({ kind, a, b, c }, { hardware }) => {
      if (pixel.isNear(kind, a, b, c)) this.add(kind, pixel.writes(hardware, kind, a, b, c));
      return false;
    };
    this.watch.wantsWriteTo = (address) => pixel.isNear(BusEvent.POKE, address, 0, 0);
  }

  /** Follows the run to where its head is now. */
  *update(): Work {
    yield* this.timeline.play(this.reader, this.timeline.head, this.watch);
    this.trim();
  }

  private add(kind: number, writes: readonly PixelWrite[]): void {
    if (writes.length === 0) return;
    const { position, call, statement, hardware } = this.reader;
    const { state } = hardware.vga;
    const depth = packedDepth(state);
    const colour = (value: number): Rgb => {
      if (depth <= 8)
        return dacColour(state, dacIndex(state, this.location.cell ? (value >> 8) & 0x0f : value, 0));
      const rgb = directColour(value, depth);
      return [rgb & 0xff, (rgb >> 8) & 0xff, rgb >> 16];
    };
    for (const write of writes) {
      const colours: HistoryEntry["colours"] = [colour(write.before), colour(write.after)];
      this.entries.push({ ...write, position, kind, call, statement, colours });
    }
    if (this.entries.length > MAX_HISTORY * 1.5) this.trim();
  }

  private trim(): void {
    const excess = Math.max(this.entries.length - MAX_HISTORY, 0);
    this.dropped += excess;
    this.entries = this.entries.slice(excess);
  }
}
