/**
 * Round sprites with transparency. Each is compiled, for each of the eight places in a byte, to a list of
 * masks for write mode 3, so painting touches only the bytes that have ink.
 */

import { Alu, Gc, type Io } from "../../machine/io.ts";
import {
  addressOf,
  BYTES_PER_ROW,
  latchCopy,
  OFF_SCREEN,
  type Point,
  setRegister,
  WriteMode,
} from "../kit/index.ts";

/** Each entry of `masks` is an offset in video memory, then eight bits of mask. */
interface Layer {
  colour: number;
  masks: Int32Array;
}

export interface Sprite {
  radius: number;
  painter: Painter;
  /** By the left edge's place in its byte. Made when first needed. */
  compiled: Layer[][];
}

/** Gives the colour at an offset from the centre, or nothing where the ground shows through. */
export type Painter = (x: number, y: number) => number | undefined;

export function within(radius: number, x: number, y: number): boolean {
  return x * x + y * y <= radius * (radius + 1);
}

export function spriteOf(radius: number, painter: Painter): Sprite {
  return { radius, painter, compiled: [] };
}

function compile({ radius, painter }: Sprite, shift: number): Layer[] {
  const byColour: number[][] = [];
  for (let y = -radius; y <= radius; y++) {
    for (let x = -radius; x <= radius; x++) {
      const colour = within(radius, x, y) ? painter(x, y) : undefined;
      if (colour === undefined) continue;
      byColour[colour] ??= [];
      const masks = byColour[colour];
      const column = x + radius + shift;
      const offset = (y + radius) * BYTES_PER_ROW + (column >> 3);
      if (masks.length === 0 || masks[masks.length - 1] >> 8 !== offset) masks.push(offset << 8);
      masks[masks.length - 1] |= 0x80 >> (column & 7);
    }
  }
  return byColour.flatMap((masks, colour) => ({ colour, masks: Int32Array.from(masks) }));
}

function cornerOf({ radius }: Sprite, { x, y }: Point): number {
  return addressOf(x - radius, y - radius);
}

/** The latches supply the pixels outside a mask and what XOR works on. A whole opaque byte needs neither. */
function writeLayers(io: Io, sprite: Sprite, centre: Point, opaque: boolean): void {
  const shift = (centre.x - sprite.radius) & 7;
  const corner = cornerOf(sprite, centre);
  sprite.compiled[shift] ??= compile(sprite, shift);
  for (const { colour, masks } of sprite.compiled[shift]) {
    setRegister(io, Gc.SET_RESET, colour);
    for (let i = 0; i < masks.length; i++) {
      const address = corner + (masks[i] >> 8);
      const mask = masks[i] & 0xff;
      if (mask !== 0xff || !opaque) io.peek(address);
      io.poke(address, mask);
    }
  }
}

/** The sprite must lie wholly on the screen. */
export function paint(io: Io, sprite: Sprite, centre: Point): void {
  const { tracing } = io;
  if (tracing) io.enter("paintSprite", [centre.x, centre.y]);
  setRegister(io, Gc.MODE, WriteMode.MASKED);
  writeLayers(io, sprite, centre, true);
  setRegister(io, Gc.MODE, WriteMode.DATA);
  if (tracing) io.leave();
}

/** Paints with XOR, so that a second call undoes the first. */
export function toggle(io: Io, sprites: readonly (Point & { sprite: Sprite })[]): void {
  const { tracing } = io;
  if (tracing) io.enter("toggleSprites", [sprites.length]);
  setRegister(io, Gc.MODE, WriteMode.MASKED);
  setRegister(io, Gc.DATA_ROTATE, Alu.XOR);
  for (const placed of sprites) writeLayers(io, placed.sprite, placed, false);
  setRegister(io, Gc.DATA_ROTATE, 0);
  setRegister(io, Gc.MODE, WriteMode.DATA);
  if (tracing) io.leave();
}

/**
 * Paints one sprite in passing. What it covers goes through the latches to the memory past the visible
 * screen, and the returned function brings it back.
 */
export function paintOver(io: Io, sprite: Sprite, centre: Point): () => void {
  const size = 2 * sprite.radius + 1;
  const corner = cornerOf(sprite, centre);
  const bytes = (size + 14) >> 3;
  latchCopy(io, OFF_SCREEN, corner, bytes, size);
  paint(io, sprite, centre);
  return () => latchCopy(io, corner, OFF_SCREEN, bytes, size);
}
