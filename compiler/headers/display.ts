/** A program's bytes on their way to the screen: code page 437, or GBK pairs in a Chinese program. */

import { decodeBytes } from "../../machine/io.ts";
import { C80, MONO } from "../../turboc/console/text-window.ts";
import { VideoData } from "../../turboc/console/video.ts";
import { characterOf, columns } from "../../turboc/text.ts";
import { Cost, type Runtime } from "../runtime/native.ts";
import { perRun } from "./memory.ts";

const PAIR_OR_BYTE = /[\x81-\xfe](?:[\x40-\x7e\x80-\xfe]|$)|[\x80-\xff]/g;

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

/** Decodes a byte string for the console, and charges for showing it. */
export const display = perRun((c: Runtime) => {
  // A program may print a character one byte at a time.
  let firstHalf = "";
  return (bytes: string): string => {
    c.charge(bytes.length * Cost.CHARACTER + scrollingCost(c, bytes));
    if (!c.chinese) return bytes.replace(/[\x80-\xff]/g, (byte) => characterOf(byte.charCodeAt(0)));
    const all = firstHalf + bytes;
    firstHalf = "";
    return all.replace(PAIR_OR_BYTE, (match, at: number) => {
      const codes = Uint8Array.from(match, (byte) => byte.charCodeAt(0));
      if (match.length === 2) return twoCells(decodeBytes(codes, "gbk"));
      if (at < all.length - 1) return characterOf(codes[0]);
      firstHalf = match;
      return "";
    });
  };
});
