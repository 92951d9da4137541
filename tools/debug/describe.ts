/** Events, calls and times in words, the same for the page and for the monitor. */

import { BusEvent, CP437, nameOfKey, quote, TICKS_PER_SECOND } from "../../machine/index.ts";
import { areaName, portName } from "./ports.ts";
import type { Call, SourcePlace } from "./time/call.ts";
import { Mark } from "./time/chunk.ts";
import type { TraceEvent } from "./time/reader.ts";

export function hex(value: number, digits = 2): string {
  return value.toString(16).toUpperCase().padStart(digits, "0");
}

export function bits(byte: number): string {
  return byte.toString(2).padStart(8, "0");
}

/** A linear address as segment:offset, with the segment that a programmer would use. */
export function farAddress(address: number): string {
  const isBiosData = address >= 0x400 && address < 0x500;
  const isColourText = address >= 0xb8000 && address < 0xc0000;
  const base = isBiosData ? 0x400 : isColourText ? 0xb8000 : address & 0xf0000;
  return `${hex(base >> 4, 4)}:${hex(address - base, 4)}`;
}

/** Minutes, seconds and milliseconds. */
export function clockTime(ticks: number): string {
  const ms = Math.floor((Math.max(ticks, 0) * 1000) / TICKS_PER_SECOND);
  return `${Math.floor(ms / 60_000)}:${((ms % 60_000) / 1000).toFixed(3).padStart(6, "0")}`;
}

/** A guest's text with nothing in it that a terminal would obey, or that would reorder a line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, (c) => `\\u${hex(c.charCodeAt(0), 4)}`);
}

const MAX_ITEMS = 8;
const MAX_TEXT = 80;

/** An argument that has been put into words, so that it can neither change nor hold on to memory. */
class Shown {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

function describeArgument(value: unknown, depth = 0): string {
  if (value instanceof Shown) return value.text;
  if (typeof value === "number")
    return String(Number.isInteger(value) ? value : Number(value.toPrecision(6)));
  if (typeof value === "string") return quote(value);
  if (typeof value === "function") return "<function>";
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Uint8Array) {
    const isText = value.length <= MAX_TEXT && !value.includes(0);
    return isText ? quote(Array.from(value, (code) => CP437[code]).join("")) : `<${value.length} bytes>`;
  }
  if (depth > 1) return "…";
  const list = (items: string[], count: number): string =>
    items.join(", ") + (count > MAX_ITEMS ? ", …" : "");
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const items: unknown[] = Array.prototype.slice.call(value, 0, MAX_ITEMS);
    const shown = items.map((item) => describeArgument(item, depth + 1));
    return `[${list(shown, (value as unknown[]).length)}]`;
  }
  const entries = Object.entries(value);
  const shown = entries
    .slice(0, MAX_ITEMS)
    .map(([key, item]) => `${key}: ${describeArgument(item, depth + 1)}`);
  return `{${list(shown, entries.length)}}`;
}

const isSmall = (value: unknown): boolean =>
  typeof value === "number" || (typeof value === "string" && value.length <= MAX_TEXT);

/** Arguments as they are now, to be described later. */
export function freezeArguments(args: readonly unknown[]): readonly unknown[] {
  if (args.every(isSmall)) return args;
  return args.map((value) => (isSmall(value) ? value : new Shown(describeArgument(value))));
}

const VECTOR_NAMES = new Map([
  [0x08, "timer"],
  [0x09, "keyboard"],
  [0x0d, "mouse"],
  [0x10, "video"],
  [0x15, "system"],
  [0x16, "keyboard"],
  [0x1a, "clock"],
  [0x1c, "user timer"],
  [0x21, "DOS"],
  [0x33, "mouse"],
]);

export function describeCall({ kind, name, args }: Call): string {
  if (kind === "library") return `${name}(${args.map((value) => describeArgument(value)).join(", ")})`;
  const [vector, ...values] = args.map(Number);
  const title = `INT ${hex(vector)}h ${VECTOR_NAMES.get(vector) ?? ""}`.trim();
  if (kind === "irq") return `${title} (IRQ)`;
  const registers = ["AX", "BX", "CX", "DX"].flatMap((register, i) =>
    i === 0 || values[i] ? [`${register}=${hex(values[i], 4)}`] : [],
  );
  return [title, ...registers].join(" ");
}

export function describeResult({ answer }: Call): string {
  return answer ? `→ AX=${hex(answer.ax, 4)}${answer.zf ? " ZF" : ""}${answer.cf ? " CF" : ""}` : "";
}

/** The calls under way, the outermost first. */
export function callStack(innermost: Call | undefined): Call[] {
  const stack: Call[] = [];
  for (let call = innermost; call; call = call.parent) stack.push(call);
  return stack.reverse();
}

export function describeStatement({
  source,
}: {
  source: Pick<SourcePlace["source"], "file" | "line">;
}): string {
  return `${source.file}:${source.line}`;
}

/** What happened, and a note on what it means. */
export function describeEvent({ kind, a, b, c, register, call }: TraceEvent): [what: string, note: string] {
  switch (kind) {
    case BusEvent.IN:
      return [`in    ${hex(a)} → ${hex(b)}`, portName(a, register)];
    case BusEvent.OUT:
      return [`out   ${hex(a)} ← ${hex(b)}`, portName(a, register)];
    case BusEvent.PEEK:
      return [`read  ${farAddress(a)} → ${hex(b)}`, areaName(a)];
    case BusEvent.POKE:
      return [`write ${farAddress(a)} ← ${hex(b)}`, areaName(a)];
    case BusEvent.FILL:
      return [`fill  ${farAddress(a)} ← ${hex(c)} ×${b}`, areaName(a)];
    case BusEvent.MOVE:
      return [`move  ${farAddress(a)} ← ${farAddress(b)} ×${c}`, areaName(a)];
    case BusEvent.KEY_BYTE:
      return [`key   sends ${hex(a)}`, ""];
    case BusEvent.KEY_DOWN:
      return [`key   ${nameOfKey(a)} goes down`, ""];
    case BusEvent.KEY_UP:
      return [`key   ${nameOfKey(a)} comes up`, ""];
    case BusEvent.KEY_REPEAT:
      return [`key   ${nameOfKey(a)} repeats`, ""];
    case BusEvent.KEY_DELIVER:
      return [`key   ${hex(a)} reaches port 60`, "Raises IRQ 1"];
    case BusEvent.MOUSE:
      return [`mouse ${a}, ${b}`, c ? `Buttons ${c}` : ""];
    case BusEvent.ACKNOWLEDGE:
      return [`irq   ${a}`, "Acknowledged"];
    case Mark.ENTER:
      return [`enter ${call ? describeCall(call) : ""}`, ""];
    case Mark.LEAVE:
      return [`leave ${call ? describeCall(call) : ""}`, call ? describeResult(call) : ""];
    default:
      return ["", ""];
  }
}
