import { expect, test } from "vitest";
import { boot } from "../../../../index.ts";
import { machineOf } from "../../../../machine/index.ts";
import { lesson, shown, trialOf } from "../support.ts";

/** The tools for testing what one lesson says. */
export function claimsOf(name: string) {
  const id = `ports/${name}`;
  const { body, exercise, pass, hints } = lesson(id).text("en");
  const words = [...body, ...exercise, ...pass, ...[...hints.values()].flat()]
    .join(" ")
    .replace(/<span class="learn-diagram"[^>]*aria-label="([^"]*)"[^>]*>/g, "$1")
    .replace(/<[^>]*>/g, "")
    .replaceAll("&#39;", "'");
  return {
    /** A test that is named by the lesson's own words, with " … " for a gap. It fails if they are rewritten. */
    says(quote: string, hold: () => unknown) {
      test(quote, async () => {
        for (const part of quote.split(" … ")) expect(words).toContain(part);
        await hold();
      });
    },
    /** The debugger's cursor at the lesson's nth link. */
    link: (index: number) => shown(id, index),
    run: () => trialOf(lesson(id).listing, lesson(id).fileName),
  };
}

/** A machine with no program, in a video mode. */
export function card(mode: number) {
  const pc = machineOf(boot());
  const { io } = pc;
  io.int(0x10, { ax: mode });
  return {
    pc,
    io,
    graphics: (index: number, value: number) => io.outw(0x3ce, (value << 8) | index),
    mapMask: (planes: number) => io.outw(0x3c4, (planes << 8) | 2),
    /** The eight pixels of a byte. */
    pixels: (offset = 0) => [...pc.screen().indices.subarray(offset * 8, offset * 8 + 8)],
    planes: (offset = 0) => [0, 1, 2, 3].map((plane) => pc.vga.plane(plane)[offset]),
    /** Gives each plane its byte. */
    store(offset: number, bytes: number[]) {
      bytes.forEach((byte, plane) => {
        io.outw(0x3c4, (0x100 << plane) | 2);
        io.poke(0xa0000 + offset, byte);
      });
      io.outw(0x3c4, 0x0f02);
    },
    rgb: (x = 0) => [...pc.screen().rgba.subarray(x * 4, x * 4 + 3)].map((level) => level >> 2),
  };
}

type Cursor = Awaited<ReturnType<typeof shown>>;

export function pixelAt({ hardware }: Cursor, x: number, y: number) {
  const { indices, width } = hardware.vga.screen();
  return indices[y * width + x];
}

export const latchesAt = ({ hardware }: Cursor) =>
  [0, 8, 16, 24].map((shift) => (hardware.vga.state.latches >>> shift) & 0xff);

export const eight = (colour: number) => Array(8).fill(colour);
