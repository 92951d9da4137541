/** The driver's state as the words that functions 16h and 17h keep in a program's buffer. */

import type { Io } from "../../machine/io.ts";
import { signed } from "../services.ts";
import type { DriverState } from "./driver.ts";

type Field = [owner: object, name: string];

const fieldsOf = (owner: object): Field[] => Object.keys(owner).map((name) => [owner, name]);
const named = <Owner extends object>(owner: Owner, ...names: (keyof Owner & string)[]): Field[] =>
  names.map((name) => [owner, name]);

/** Every number that a program can set or has yet to read. The display belongs to the video mode. */
function fields(state: DriverState): Field[] {
  const { position, limits, shape, presses, releases, mickeys, mickeysPer8, sensitivity } = state;
  const groups = [position, limits, shape.screen, shape.cursor, mickeys, mickeysPer8, sensitivity];
  return [
    ...[...groups, ...presses, ...releases].flatMap(fieldsOf),
    ...named(shape, "hotX", "hotY", "textScreen", "textCursor"),
    ...named(state, "visibility", "page", "eventMask", "eventHandler"),
  ];
}

/** Each takes a long word, since some are signed and one is a far pointer. */
const FIELD_BYTES = 4;

export function stateSize(state: DriverState): number {
  return fields(state).length * FIELD_BYTES;
}

export function saveState(io: Io, state: DriverState, address: number): void {
  fields(state).forEach(([owner, name], i) => {
    const value = Reflect.get(owner, name);
    io.pokew(address + i * FIELD_BYTES, value & 0xffff);
    io.pokew(address + i * FIELD_BYTES + 2, value >>> 16);
  });
}

export function restoreState(io: Io, state: DriverState, address: number): void {
  fields(state).forEach(([owner, name], i) => {
    const at = address + i * FIELD_BYTES;
    Reflect.set(owner, name, signed(io.peekw(at + 2)) * 0x10000 + io.peekw(at));
  });
  state.eventHandler >>>= 0;
}
