/** Values as a tree. A node's children are made only when they are asked for, so no list or cycle is too long. */

import { addressOf } from "../tree/pointers.ts";
import { arrayType, type PointerType, type Type, typeName } from "../tree/types.ts";
import { Formatter, type Peek, partsOfRecord } from "./format.ts";
import { type Moment, targetOf } from "./moment.ts";
import { PROBLEMS, WatchError, type Words } from "./problems.ts";
import { object, type Term } from "./terms.ts";

export interface ValueNode {
  name: string;
  type: string;
  /** Empty if it has no value. */
  text: string;
  address?: number;
  problem?: Words;
  children?(): ValueNode[];
  /** The same object or expression in memory as another moment has it. `digest` differs whenever the value does. */
  reread?(peek: Peek): { text(): string; digest: string };
}

/** A longer array is shown in groups of this many, and groups of groups. */
const GROUP = 100;
/** The first of stdio.h's `_streams`, which has a byte for each. */
const STANDARD_STREAMS = ["stdin", "stdout", "stderr", "stdaux", "stdprn"];

/** The objects that pointers have led through, on the way from the root. */
type Path = readonly string[];

export function failedNode(name: string, thrown: unknown, type = ""): ValueNode {
  if (!(thrown instanceof WatchError)) throw thrown;
  return { name, type, text: "", problem: thrown.wording };
}

function textOf(moment: Moment, { type, address, bits, value }: Term): string {
  const formatter = new Formatter(moment.peek, moment.chosen.source.program.chinese);
  return address
    ? formatter.value({ type, address: address(moment), bits })
    : formatter.scalar(type, value(moment));
}

/** A `FILE` has nothing to look into, so it is shown as the stream that it stands for. */
function streamAt({ chosen }: Moment, type: Type, address: number): string | undefined {
  if (type.kind !== "record" || type.fields[0]?.name !== "__unused") return undefined;
  const [streams, start = 0] =
    [...chosen.source.program.addresses].find(([{ name }]) => name === "_streams") ?? [];
  const slot = address - start;
  if (!streams || slot < 0 || slot >= streams.type.size) return "?";
  return STANDARD_STREAMS[slot] ?? `file ${slot}`;
}

function digestOf(moment: Moment, { type, address, bits, value }: Term): string {
  if (!address || bits) return String(value(moment));
  const start = address(moment);
  return new Uint8Array(type.size).map((_, i) => moment.peek(start + i)).join();
}

function orProblem(read: () => string): string {
  try {
    return read();
  } catch (thrown) {
    if (!(thrown instanceof WatchError)) throw thrown;
    return "?";
  }
}

export function nodeOf(moment: Moment, name: string, term: Term, path: Path = [], first = 0): ValueNode {
  const { type } = term;
  try {
    const address = term.address?.(moment);
    const node: ValueNode = {
      name,
      type: typeName(type),
      text: textOf(moment, term),
      address,
      reread: (peek) => ({
        text: () => orProblem(() => textOf({ ...moment, peek }, term)),
        digest: orProblem(() => digestOf({ ...moment, peek }, term)),
      }),
    };
    if (type.kind === "pointer") return { ...node, ...pointed(moment, type, term.value(moment), path) };
    if (address === undefined || (type.kind !== "array" && type.kind !== "record")) return node;
    const stream = streamAt(moment, type, address);
    if (stream) return { ...node, text: stream };
    return {
      ...node,
      children: () => partsOf(moment, type, address, [...path, keyOf(type, address)], first),
    };
  } catch (thrown) {
    return failedNode(name, thrown, typeName(type));
  }
}

function keyOf(type: Type, address: number): string {
  return `${typeName(type)} ${address}`;
}

/** `first` is the index of an array's first element, where the array is a group in a longer one. */
function partsOf(moment: Moment, type: Type, address: number, path: Path, first = 0): ValueNode[] {
  if (type.kind === "record") {
    return partsOfRecord(type)
      .filter((part) => part.name !== "" || part.type.kind === "record")
      .map(({ name, type, offset, bits }) =>
        nodeOf(
          moment,
          name || typeName(type),
          object(type, () => address + offset, bits),
          path,
        ),
      );
  }
  if (type.kind !== "array")
    return [
      nodeOf(
        moment,
        "*",
        object(type, () => address),
        path,
      ),
    ];
  const { element, length = 0 } = type;
  let step = 1;
  while (length > step * GROUP) step *= GROUP;
  return Array.from({ length: Math.ceil(length / step) }, (_, i) => {
    const [index, count] = [first + i * step, Math.min(step, length - i * step)];
    const place = (): number => address + i * step * element.size;
    if (step === 1) return nodeOf(moment, `[${index}]`, object(element, place), path);
    return nodeOf(
      moment,
      `[${index}…${index + count - 1}]`,
      object(arrayType(element, count), place),
      path,
      index,
    );
  });
}

/** A pointer into an array or a block of the heap shows the elements from there to its end. */
function pointed(moment: Moment, type: PointerType, pointer: number, path: Path): Partial<ValueNode> {
  const { target } = type;
  if (pointer === 0 || target.kind === "function") return {};
  const { end, problem } = targetOf(moment, type, pointer);
  const formatter = new Formatter(moment.peek, moment.chosen.source.program.chinese);
  const place = formatter.scalar({ ...type, target: type }, pointer);
  if (problem) return { text: place, problem };
  if (target.size === 0) return {};
  const address = addressOf(pointer);
  const stream = streamAt(moment, target, address);
  if (stream) return { text: `${place} → ${stream}` };
  const key = keyOf(target, address);
  if (path.includes(key)) return { problem: PROBLEMS.cycle };
  const count = Math.floor(((end ?? address) - address) / target.size);
  const shown = count > 1 ? arrayType(target, count) : target;
  const withString = formatter.scalar(type, pointer);
  return {
    text: withString === place ? `${place} → ${formatter.value({ type: shown, address })}` : withString,
    children: () => partsOf(moment, shown, address, [...path, key]),
  };
}
