/** Finds the statement that last changed a value, by the writes to the bytes that the value is read from. */

import type { ValueNode } from "../../compiler/index.ts";
import { BusEvent, Memory, type Work } from "../../machine/index.ts";
import { Mark } from "./time/chunk.ts";
import type { Position } from "./time/position.ts";
import type { Reader, Watch } from "./time/reader.ts";
import type { Timeline } from "./time/timeline.ts";

export interface Change {
  /** The statement is about to make the change. */
  position: Position;
  /** Undefined where the variable begins its life, with its function's call. */
  before: string | undefined;
  after: string;
}

/** Matches a write that changes one of the addresses, or the start of a call whose stack frame includes one. */
function changesTo(addresses: Set<number>): Watch {
  const sorted = Int32Array.from(addresses).sort();
  const within = (start: number, count: number, test: (address: number) => boolean): boolean =>
    start <= sorted[sorted.length - 1] &&
    start + count > sorted[0] &&
    sorted.some((address) => address >= start && address < start + count && test(address));
  return ({ kind, a, b, c }, { hardware, source, frame }) => {
    // What a write does to video memory depends on the VGA's registers.
    const differs = (address: number, byte: number): boolean =>
      address >= Memory.VIDEO || hardware.ram[address] !== byte;
    if (kind === BusEvent.POKE) return addresses.has(a) && differs(a, b);
    if (kind === BusEvent.FILL) return within(a, b, (address) => differs(address, c));
    if (kind === BusEvent.MOVE) return within(a, c, () => true);
    return kind === Mark.CALL && within(frame, source?.frameSize ?? 0, () => true);
  };
}

/**
 * Searches with `scout`, and leaves it anywhere. Finds nothing if the value has not changed since the program
 * began.
 */
export function* lastChange(
  timeline: Timeline,
  scout: Reader,
  origin: Position,
  { reread }: ValueNode,
): Work<Change | undefined> {
  if (!reread) return undefined;
  const addresses = new Set<number>();
  const peek = (address: number): number => {
    addresses.add(address & (Memory.END - 1));
    return scout.hardware.inspect(address & (Memory.END - 1));
  };
  yield* timeline.seek(scout, origin);
  const after = reread(peek).text();
  for (let from = origin, wanted: string | undefined; ; ) {
    addresses.clear();
    const { digest, text } = reread(peek);
    wanted ??= digest;
    if (digest !== wanted) return { position: from, before: text(), after };
    const write = addresses.size > 0 && (yield* timeline.findBack(scout, from, changesTo(addresses), 1));
    if (!write) return undefined;
    yield* timeline.seek(scout, write);
    const { source, frame, event } = scout;
    if (!source) return undefined;
    if (event.kind === Mark.CALL) return { position: write, before: undefined, after };
    // Back to where the statement began or its last call returned, so that no value is half written.
    const resumes: Watch = ({ kind }, at) =>
      (kind === Mark.LINE || kind === Mark.CALL || kind === Mark.RETURN) &&
      at.source === source &&
      at.frame === frame;
    const start = yield* timeline.findBack(scout, write, resumes, 1);
    if (!start) return undefined;
    from = start;
    yield* timeline.seek(scout, from);
  }
}
