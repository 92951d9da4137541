/** A "Show me" link: which access it names, and where that is in a run. */

import { BusEvent, type Machine, ticksFromMs, type Work } from "../../../machine/index.ts";
import {
  Breakpoints,
  Mark,
  parseAddress,
  parseCondition,
  portName,
  type Session,
  statementLine,
  VGA_REGISTERS,
  type Watch,
} from "../../../tools/debug/index.ts";
import type { PanelName, Spot } from "../../debugger/index.ts";

export interface Show {
  panel: PanelName;
  /** A breakpoint's condition, or "register" and a name. Without it, the marked line itself is meant. */
  access?: string;
  /** The marker of the line that makes the access. */
  at?: string;
  /** The marker of the line from which accesses count. */
  after?: string;
  nth: number;
  keys?: string;
  pick?: { x: number; y: number };
  address?: string;
  watches: string[];
}

const PANELS: PanelName[] = [
  "source",
  "variables",
  "stack",
  "trace",
  "pixel",
  "registers",
  "planes",
  "palette",
  "memory",
  "keyboard",
  "timers",
];
const SEARCH_TICKS = ticksFromMs(30_000);

export function readShow(panel: string, clauses: string): Show {
  const known = PANELS.find((name) => name === panel);
  if (!known) throw new Error(`show:${panel} names no panel: choose from ${PANELS.join(", ")}`);
  const show: Show = { panel: known, nth: 1, watches: [] };
  for (const clause of clauses.split(";")) {
    const [, word, rest] = /^\s*(\S*)\s*(.*?)\s*$/s.exec(clause) ?? [];
    if (word === "at" || word === "after") show[word] = rest.replace(/^@/, "");
    else if (word === "keys" || word === "address") show[word] = rest;
    else if (word === "nth") show.nth = Number(rest);
    else if (word === "watch") show.watches.push(rest);
    else if (word === "pick") {
      const [x, y] = rest.split(/\s+/).map(Number);
      show.pick = { x, y };
    } else if (word && !show.access) show.access = `${word} ${rest}`;
    else throw new Error(`cannot read "${clause}" in the link to show:${panel}`);
  }
  if (!show.access && !show.at) throw new Error(`"${clauses}" names neither an access nor a line`);
  return show;
}

/** The line whose comment has `@marker`, or the next that has a statement. */
function markedLine({ program }: Machine, marker: string): number | undefined {
  const [{ name, text }] = program?.source?.files ?? [];
  const index = text.split("\n").findIndex((line) => line.match(/@[\w-]*\w/g)?.includes(`@${marker}`));
  return index < 0 ? undefined : statementLine(program, name, index + 1);
}

function startOf(line: number): Watch {
  return ({ kind }, { source }) => kind === Mark.LINE && source?.line === line;
}

function isRunning(line: number, { source, caller }: Parameters<Watch>[1]): boolean {
  if (source?.line === line) return true;
  for (let place = caller; place; place = place.caller) if (place.source.line === line) return true;
  return false;
}

function registerOf({ access }: Show): string | undefined {
  const name = /^register (.+)/.exec(access ?? "")?.[1];
  if (name && !VGA_REGISTERS.some((known) => known.name === name))
    throw new Error(`the debugger has no register called "${name}"`);
  return name;
}

function pixelOf({ access = "" }: Show): Show["pick"] {
  const [word, x, y] = access.split(/\s+/);
  return word === "pixel" ? { x: Number(x), y: Number(y) } : undefined;
}

function watchFor(session: Session, show: Show, access: string): Watch | undefined {
  const name = registerOf(show);
  if (name) return ({ kind, a, register }) => kind === BusEvent.OUT && portName(a, register) === name;
  const breakpoints = new Breakpoints(() => session.machine);
  breakpoints.add(parseCondition(session, access));
  return breakpoints.watch(() => {});
}

/**
 * Runs a machine that has just booted up to the access, and closes the session with its cursor there. It gives nothing
 * if the program does not make the access.
 */
export function* findShow(session: Session, show: Show, lastTick = SEARCH_TICKS): Work<Spot | undefined> {
  const { machine } = session;
  if (show.keys) machine.keyboard.type(show.keys);

  function* runTo(watch: Watch | undefined, count = 1): Work<boolean> {
    let left = count;
    // Not `idle`: a program that waits for a key still takes the timer's interrupts.
    const isOver = (): boolean => session.ended;
    yield* session.runTo(lastTick, isOver, (event, reader) => !!watch?.(event, reader) && --left === 0);
    return left === 0;
  }

  function* search(): Work<boolean> {
    const [after, at] = [show.after, show.at].map((marker) =>
      marker ? (markedLine(machine, marker) ?? -1) : 0,
    );
    if (after < 0 || at < 0) return false;
    if (after && !(yield* runTo(startOf(after)))) return false;
    if (!show.access) return yield* runTo(startOf(at), show.nth);
    if (at && !(yield* runTo(startOf(at)))) return false;
    // A pixel's place depends on the mode, so the condition is read only now.
    const { width, height } = session.cursor.hardware.vga.size();
    const pixel = pixelOf(show);
    if (pixel && (pixel.x >= width || pixel.y >= height)) return false;
    const watch = watchFor(session, show, show.access);
    return yield* runTo(
      (event, reader) => !!watch?.(event, reader) && (!at || isRunning(at, reader)),
      show.nth,
    );
  }

  const isFound = yield* search();
  session.close();
  if (!isFound) return undefined;
  const { panel, pick, address } = show;
  return {
    position: session.cursor.position,
    panel,
    register: registerOf(show),
    pixel: pick ?? (panel === "pixel" ? pixelOf(show) : undefined),
    address: address ? parseAddress(address).linear : undefined,
  };
}
