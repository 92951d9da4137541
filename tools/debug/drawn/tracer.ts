/** Finds which line drew each pixel, by running the program again on a machine of its own and watching it. */

import {
  BusEvent,
  type Machine,
  Memory,
  type Observer,
  type Registers,
  runTo,
  type SourcePosition,
  ticksFromMs,
  type Work,
} from "../../../machine/index.ts";
import { CallStack } from "../time/call.ts";
import { Drawing } from "./drawing.ts";
import { Owners } from "./owners.ts";
import { NO_STROKE, Strokes } from "./strokes.ts";

const SLICE_TICKS = ticksFromMs(20);
/** The driver's services, and the card's interrupt. */
const MOUSE_VECTORS: readonly unknown[] = [0x33, 0x0d];
const NO_ARGUMENTS: readonly unknown[] = [];

/** Tells `owners` of each write, with the stroke that makes it. */
class Follower extends CallStack implements Observer {
  private readonly owners: Owners;
  private readonly strokes: Strokes;
  /** For each depth of call, the stroke that made the call. */
  private readonly callers: number[] = [];

  constructor(owners: Owners, strokes: Strokes) {
    super();
    this.owners = owners;
    this.strokes = strokes;
  }

  event(kind: number, a: number, b: number, c: number): void {
    if (kind < BusEvent.POKE || kind > BusEvent.MOVE) return;
    // Ignore the mouse driver: it restores what its pointer covered, so those pixels are still the program's.
    if (a >= Memory.VIDEO && this.isInMouseDriver()) return;
    const { source, depth, owners } = this;
    const stroke =
      source && depth >= 0 ? this.strokes.under(this.callers[depth] ?? NO_STROKE, source) : NO_STROKE;
    if (kind === BusEvent.POKE) owners.fill(stroke, a, 1, b);
    else if (kind === BusEvent.FILL) owners.fill(stroke, a, b, c);
    else owners.move(stroke, a, b, c);
  }

  interrupt(vector: number, _: Registers, fromHardware: boolean): void {
    this.push(fromHardware ? "irq" : "int", "", [vector]);
  }

  enter(name: string): void {
    this.push("library", name, NO_ARGUMENTS);
  }

  leave(): void {
    this.pop();
  }

  line(position: SourcePosition, frame: number): void {
    if (this.pass(position, frame) !== "enter") return;
    const { caller, callers } = this;
    callers[this.depth] =
      caller && !this.interrupts(caller.depth)
        ? this.strokes.calling(callers[caller.depth] ?? NO_STROKE, caller.source)
        : NO_STROKE;
  }

  /**
   * Whether a hardware interrupt came while the function at `depth` ran. If so, its line did not call the
   * handler.
   */
  private interrupts(depth: number): boolean {
    for (let { call } = this; call?.statement?.depth === depth; call = call.parent)
      if (call.kind === "irq") return true;
    return false;
  }

  private isInMouseDriver(): boolean {
    for (let { call } = this; call?.statement?.depth === this.depth; call = call.parent)
      if (call.kind !== "library" && MOUSE_VECTORS.includes(call.args[0])) return true;
    return false;
  }
}

export class DrawingTracer {
  private readonly live: Machine;
  private readonly replay: Machine;
  private readonly strokes = new Strokes();
  private readonly owners: Owners;
  /** The last picture that a change of mode wiped. */
  private wiped: Drawing | undefined;

  /** `live` is only read. */
  constructor(live: Machine) {
    this.live = live;
    this.replay = live.again();
    const { hardware, lastPicture } = this.replay;
    this.owners = new Owners(hardware, this.strokes);
    this.replay.observe(new Follower(this.owners, this.strokes));
    hardware.onModeChange = () => {
      if (lastPicture.look()) this.wiped = this.onScreen();
    };
  }

  /**
   * The screen at a tick, or with `wiped`, what `wipedPicture` gives then.
   * It goes on from where the last call got to, so the ticks must not go back.
   */
  *drawingAt(tick: number, wiped = false): Work<Drawing> {
    const { live, replay } = this;
    for (const input of live.inputs.log.slice(replay.inputs.log.length)) replay.inputs.add(input);
    yield* runTo(replay, tick, SLICE_TICKS);
    return (wiped && this.wiped) || this.onScreen();
  }

  private onScreen(): Drawing {
    return new Drawing(this.replay.hardware.vga.size().width, this.owners.onScreen(), this.strokes);
  }
}
