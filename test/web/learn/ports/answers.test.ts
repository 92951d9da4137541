/** Right answers that are unlike the solutions must pass, and right pictures that dodge the point must not. */

import { expect, test } from "vitest";
import { judge } from "../../../../web/learn/format/judge.ts";
import { lesson } from "../support.ts";

/** A lesson, the idea, the verdict, and then by turns a part of the listing and what replaces it. */
// biome-ignore format: a row for each answer
const ANSWERS = [
  ["planes", "clear all four planes first", "pass",
    "set_register(SEQUENCER, MAP_MASK, 8);", "outport(0x3C4, 0x0F02); square(256, 176, 112, 0); outport(0x3C4, 0x0E02);"],
  ["bit-mask", "plot each pixel that is left", "pass",
    "/* Now", "while (width--) plot(offset % 40 * 8 + width, y, 1); /*"],
  ["bit-mask", "work the edge out for each plane", "no-mask",
    "/* Now", `{ int p; for (p = 0; p < 4; p++) {
      set_register(GRAPHICS, 4, p); set_register(SEQUENCER, MAP_MASK, 1 << p); vram[offset] |= 0xFF00 >> width;
    } set_register(SEQUENCER, MAP_MASK, 15); } /*`],
  ["write-modes", "write mode 2, with the shape in the Bit Mask", "pass",
    "vram[offset] = heart[row];", "outport(GRAPHICS, 0x0205); set_register(GRAPHICS, 8, heart[row]); unused = vram[offset]; vram[offset] = 14;"],
  ["latch-copies", "a Bit Mask of 0, and a row at a time", "pass",
    "void lake(void)\n{", `void lake(void) { int y; set_register(GRAPHICS, BIT_MASK, 0);
      for (y = 0; y < 100; y++) movedata(0xA000, y * 40, 0xA000, (199 - y) * 40, 40);`,
    "#include <dos.h>", "#include <dos.h>\n#include <mem.h>"],
  ["latch-copies", "copy plane by plane, through the CPU", "mode",
    "void lake(void)\n{", `void lake(void) { int p, y; for (p = 0; p < 4; p++) {
      set_register(GRAPHICS, 4, p); set_register(0x3C4, 2, 1 << p);
      for (y = 0; y < 100; y++) movedata(0xA000, y * 40, 0xA000, (199 - y) * 40, 40); }`,
    "#include <dos.h>", "#include <dos.h>\n#include <mem.h>"],
  ["palette", "set the entries at which the palette points", "pass",
    "set_dac(n, 3", "set_dac(n < 8 ? n : n + 48, 3"],
  ["page-flipping", "three pages, changed before drawing", "pass",
    "draw(page, time);", "page = time % 3 * 0x2000; draw(page, time);"],
  ["page-flipping", "the second page right after the first, by both bytes of the address", "pass",
    "0x2000", "8000",
    "wait_for_retrace();", "set_register(CRTC, 0x0D, page & 0xFF); wait_for_retrace(); page = PAGE_1 - page;"],
  ["copper-bars", "a sea that deepens, in a loop of its own", "pass",
    "line < LINES; line++) {", "line < 400; line++) {",
    "enable();", `for (; line < LINES; line++) {
      outportb(DAC_INDEX, 0); outportb(DAC_DATA, 0); outportb(DAC_DATA, 0); outportb(DAC_DATA, (line - 400) / 2);
      while (inportb(STATUS) & 1) {} while (!(inportb(STATUS) & 1)) {} } enable();`],
  ["copper-bars", "a pale sea, under slower bars", "pass",
    "glow[line]);", "line < 400 ? glow[line] : 40);",
    "glow[line] / 2);", "line < 400 ? glow[line] / 2 : 50);",
    "glow[line] / 4);", "line < 400 ? glow[line] / 4 : 63);",
    "place_bars(time);", "place_bars(time / 2);"],
  ["copper-bars", "a cyan sea", "copper",
    "glow[line] / 2);", "line < 400 ? glow[line] / 2 : 63);",
    "glow[line] / 4);", "line < 400 ? glow[line] / 4 : 63);"],
  ["copper-bars", "blue on every line", "blue-sky", "glow[line] / 4);", "40);"],
  ["copper-bars", "a sea that starts too low", "edge", "glow[line] / 4);", "line < 440 ? glow[line] / 4 : 40);"],
  ["copper-bars", "a sea too dark to see", "no-sea", "glow[line] / 4);", "glow[line] / 4 + (line >= 400));"],
  ["copper-bars", "a sea in every other frame", "flickers",
    "int line;\n  disable", "int line; static int odd; odd = !odd; disable",
    "glow[line] / 4);", "line >= 400 && odd ? 42 : glow[line] / 4);"],
  ["copper-bars", "a sea in the frames between those", "flickers",
    "int line;\n  disable", "int line; static int odd; odd = !odd; disable",
    "glow[line] / 4);", "line >= 400 && !odd ? 42 : glow[line] / 4);"],
  ["copper-bars", "bars that have lost their red", "no-bars",
    "glow[line]);", "0);",
    "glow[line] / 4);", "line < 400 ? 0 : 42);"],
  ["copper-bars", "one block that grows, in place of the bars", "no-bars",
    "place_bars(time);", "glow[time % 400] = 63;",
    "glow[line] / 4);", "line < 400 ? glow[line] / 4 : 42);"],
  ["keyboard", "look at the scan code alone", "pass",
    "key = bioskey(0);", "key = bioskey(0); y += (key >> 8 == 80) - (key >> 8 == 72);"],
  ["timer", "a millisecond at a time", "pass",
    "unsigned ticks = ms * TICKS_PER_MS;", "",
    "while (start - read_count() < ticks) {}", "for (; ms > 0; ms--, start -= TICKS_PER_MS) while (start - read_count() < TICKS_PER_MS) {}"],
  ["timer", "call itself for each part of a lap", "pass",
    "while (start - read", "if (ms > 40) { my_delay(40); my_delay(ms - 40); } else while (start - read"],
  ["timer", "start the stopwatch afresh for every 10 ms", "pass",
    "while (start - read_count() < ticks) {}", `for (; ms >= 10; ms -= 10) {
      start_stopwatch(); start = read_count(); while (start - read_count() < 11930) {} }`],
  ["timer", "count whole laps", "pass",
    "while (start - read_count() < ticks) {}", `for (ms = ms / 55 + 1; ms > 0; start = ticks) {
      ticks = read_count(); if (ticks >= start) ms--; }`],
  ["timer", "always a second", "fixed",
    "while (start - read_count() < ticks) {}", "for (ms = 1000; ms > 0; ms--, start -= 1193) while (start - read_count() < 1193) {}"],
  ["timer", "many short calls from main", "in-main",
    "my_delay(1000);", "for (n = 0; n < 20; n++) my_delay(50);",
    "my_delay(250);", "for (n = 0; n < 5; n++) my_delay(50);"],
  ["timer", "read the counter, but go by the BIOS's clock", "no-counter",
    "#include <dos.h>", "#include <dos.h>\n#include <time.h>",
    "while (start - read_count() < ticks) {}", "{ long end = clock() + ms / 55 + 1; while (clock() < end) read_count(); }"],
  ["speaker", "a flag, and a period of nearly half", "pass",
    "bios_timer(); /*", "{ static int odd; odd = !odd; if (odd) bios_timer(); else outportb(PIC, EOI); } /*",
    "bios_timer = getvect", "set_period(0, 32767); bios_timer = getvect",
    "gotoxy(1, 23);", "set_period(0, 0xFFFF); gotoxy(1, 23);"],
  ["speaker", "halve the beat", "rate", "BEAT        8", "BEAT 4"],
];

for (const [name, idea, verdict, ...edits] of ANSWERS)
  test(`${name}: ${idea}`, async () => {
    const known = lesson(`ports/${name}`);
    let text = known.listing;
    for (let n = 0; n < edits.length; n += 2) {
      expect(text).toContain(edits[n]);
      text = text.replace(edits[n], edits[n + 1]);
    }
    expect((await judge(known, text)).hint).toBe(verdict);
  });
