/** A program's bytes on their way to the screen: code page 437, or GBK pairs in a Chinese program. */

import { decodeBytes } from "../../machine/io.ts";
import { C80, MONO } from "../../turboc/console/text-window.ts";
import { VideoData } from "../../turboc/console/video.ts";
import type { Letter } from "../../turboc/console/windows-console.ts";
import { characterOf, columns } from "../../turboc/text.ts";
import { Cost, type Runtime } from "../runtime/native.ts";
import { perRun } from "./memory.ts";

const PAIR_OR_BYTE = /[\x81-\xfe][\x40-\x7e\x80-\xfe]|./gs;

/** A pair takes two cells, also where code page 437 has the same picture in one. */
function twoCells(character: string): string {
  if (columns(character) === 2) return character;
  if ("─┌└├┬┴┼".includes(character)) return `${character}─`;
  if ("═╔╚╠╦╩╬".includes(character)) return `${character}═`;
  return character + ("█▄▀▓".includes(character) ? character : " ");
}

/** What the rows cost that some text will scroll off the screen. */
function scrollingCost({ io }: Runtime, bytes: string): number {
  const columnCount = io.peek(VideoData.COLUMNS);
  let [column, row] = [io.peek(VideoData.CURSOR), io.peek(VideoData.CURSOR + 1)];
  for (const byte of bytes) {
    if (byte === "\r") column = 0;
    else if (byte === "\n" || ++column >= columnCount) [column, row] = [0, row + 1];
  }
  const mode = io.peek(VideoData.MODE);
  const each = mode <= C80 || mode === MONO ? Cost.TEXT_SCROLL : Cost.GRAPHICS_SCROLL;
  return Math.max(0, row - io.peek(VideoData.LAST_ROW)) * each;
}

/** Turns a byte string into characters, of which the GBK pairs are wide. */
export const decoder = perRun((c: Runtime) => {
  // A program may print a character one byte at a time.
  let firstHalf = "";
  return (bytes: string): Letter[] => {
    const all = firstHalf + bytes;
    const parts: string[] = c.chinese ? (all.match(PAIR_OR_BYTE) ?? []) : [...all];
    const last = parts.at(-1) ?? "";
    firstHalf = c.chinese && last.length === 1 && last >= "\x80" ? (parts.pop() ?? "") : "";
    return parts.map((part) => {
      if (part.length === 1) return { character: characterOf(part.charCodeAt(0)), isWide: false };
      const codes = Uint8Array.from(part, (byte) => byte.charCodeAt(0));
      return { character: decodeBytes(codes, "gbk"), isWide: true };
    });
  };
});

/** Decodes a byte string for the console, and charges for showing it. */
export const display = perRun((c: Runtime) => (bytes: string): string => {
  c.charge(bytes.length * Cost.CHARACTER + scrollingCost(c, bytes));
  if (!c.chinese) return bytes.replace(/[\x80-\xff]/g, (byte) => characterOf(byte.charCodeAt(0)));
  return decoder(c)(bytes)
    .map(({ character, isWide }) => (isWide ? twoCells(character) : character))
    .join("");
});
