/** What the rest of the library does in a program that includes windows.h: printing, and `system`'s commands. */

import { teletype } from "../../turboc/console/teletype.ts";
import { LARGEST, type Size } from "../../turboc/console/text-sizes.ts";
import { NORMAL_ATTRIBUTE } from "../../turboc/console/text-window.ts";
import { isTextMode } from "../../turboc/console/video.ts";
import { windowsConsole } from "../../turboc/console/windows-console.ts";
import { Cost, type Runtime } from "../runtime/native.ts";
import { decoder, display } from "./display.ts";
import { perRun } from "./memory.ts";

/** Chinese is squeezed in a screen of more rows, so that is put off until something is written there. */
const ROWS_FOR_CHINESE = 30;

export const consoleOf = perRun((c: Runtime) => {
  const made = windowsConsole(c.io);
  made.cells.onLost = () => {
    made.cells.onLost = undefined;
    c.report("note", "console-too-small", LARGEST.columns, LARGEST.rows);
  };
  return made;
});

/** In a graphics mode, such a program prints as any other does. */
export function hasConsole(c: Runtime): boolean {
  return c.isForWindows && isTextMode(c.io);
}

export function setConsoleSize(c: Runtime, size: Size): boolean {
  if (size.columns < 2 || size.rows < 1 || !hasConsole(c)) return false;
  if (size.columns > LARGEST.columns || size.rows > LARGEST.rows)
    c.report("note", "console-too-small", LARGEST.columns, LARGEST.rows);
  consoleOf(c).setSize(size, c.chinese ? Math.min(size.rows, ROWS_FOR_CHINESE) : size.rows);
  return true;
}

/** Prints a byte string for stdio and the streams. */
export const printer = perRun((c: Runtime) => (bytes: string): void => {
  if (!hasConsole(c)) {
    teletype(c.io, display(c)(bytes));
    return;
  }
  c.charge(bytes.length * Cost.CHARACTER);
  consoleOf(c).write(decoder(c)(bytes));
});

/** Obeys `cls`, `color` and `mode con`, and says whether it was one of them. */
export function consoleCommand(c: Runtime, command: string): boolean {
  const screen = consoleOf(c);
  const colour = /^color(?:\s+([\da-f]{1,2}))?$/i.exec(command);
  if (/^(cls|clear)$/i.test(command)) screen.clear();
  else if (colour) {
    const attribute = colour[1] ? Number.parseInt(colour[1], 16) : NORMAL_ATTRIBUTE;
    // Windows refuses text in the colour of its background.
    if (attribute >> 4 !== (attribute & 0x0f)) screen.recolour(attribute);
  } else if (/^mode\b/i.test(command)) {
    const plain = /^mode\s+(?:con:?\s+)?(\d{1,4})(?:\s*,\s*(\d{1,4}))?$/i.exec(command);
    const columns = /\bcols\s*=\s*(\d{1,4})/i.exec(command)?.[1] ?? plain?.[1];
    const rows = /\blines\s*=\s*(\d{1,4})/i.exec(command)?.[1] ?? plain?.[2];
    if (!columns && !rows) return true;
    const { size } = screen;
    screen.clear();
    setConsoleSize(c, { columns: Number(columns ?? size.columns), rows: Number(rows ?? size.rows) });
  } else return false;
  c.charge(screen.cells.size.columns * screen.cells.size.rows * 2 * Cost.BYTE);
  return true;
}
