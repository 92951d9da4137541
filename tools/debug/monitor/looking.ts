/** The commands that show what is at the cursor. They change nothing. */

import { Memory, pixelValues, screenText, type Work } from "../../../machine/index.ts";
import type { Beam } from "../../../vga/index.ts";
import { plural, sha256 } from "../../formats/index.ts";
import { farAddress } from "../describe.ts";
import { describeRow, filterRows } from "../frame-trace.ts";
import { pixelValue } from "../pixel-writes.ts";
import { sourceLines, variablesAt } from "../source.ts";
import { describeProgram } from "../status.ts";
import { isAccess, Mark } from "../time/chunk.ts";
import { compare } from "../time/position.ts";
import { UserError } from "../user-error.ts";
import type { Command } from "./command.ts";
import {
  DEVICE_REPORTS,
  describeValue,
  dumpReport,
  historyLine,
  stagesReport,
  whereReport,
} from "./reports.ts";

const DUMP_LENGTH = 0x80;
const MAX_DUMP = 0x10000;
const TRACE_LINES = 200;
const LINES_AROUND = 5;
type Device = keyof typeof DEVICE_REPORTS;
const DEVICES = Object.keys(DEVICE_REPORTS) as Device[];
const USUAL_DEVICES: Device[] = ["sequencer", "graphics", "latches", "pit", "pic", "keyboard"];

export const LOOKING: Command[] = [
  {
    name: "where",
    usage: "",
    help: "Show the frame, the calls under way and the line of C",
    run({ session, print }, words): void {
      words.end();
      for (const line of whereReport(session)) print(line);
      if (session.atHead) print(describeProgram(session).en);
    },
  },
  {
    name: "pixel",
    usage: "<x> <y> [n]",
    help: "List the writes to a pixel, or explain the nth",
    *run({ session, print }, words): Work {
      const [x, y] = ["x", "y"].map((axis) => words.decimal(axis, 0, 0x7fff));
      const chosen = words.decimal("a write", 1, Number.MAX_SAFE_INTEGER, 0);
      words.end();
      const { cursor } = session;
      const location = session.locate(x, y);
      const { entries, dropped } = yield* session.pixelHistory(location);
      if (chosen > 0) {
        const entry = entries[chosen - dropped - 1];
        if (!entry) throw new UserError(`the history has no write ${chosen}`);
        for (const line of [historyLine(session, location, entry), ...stagesReport(entry)]) print(line);
        return;
      }
      const past = entries.filter(({ position }) => compare(position, cursor.position) <= 0);
      const value = describeValue(
        location,
        pixelValue(location, cursor.hardware.vga.state.planes[location.offset]),
      );
      const place = location.address === undefined ? "" : ` at ${farAddress(location.address)}`;
      const bank = location.bank === undefined ? "" : ` in bank ${location.bank}`;
      print(`pixel ${x} ${y}${place}${bank} is ${value}`);
      if (dropped > 0) print(`The first ${plural(dropped, "write")} of the run cannot be listed.`);
      else if (past.length === 0) print("Nothing has written to it yet.");
      for (const [index, entry] of past.entries()) {
        print(`${String(dropped + index + 1).padStart(4)}  ${historyLine(session, location, entry)}`);
      }
      if (past.length < entries.length)
        print(`Later in the run: ${plural(entries.length - past.length, "write")}.`);
    },
  },
  {
    name: "trace",
    usage: "[words]",
    help: "List this frame's calls, or the events that have these words",
    *run({ session, print }, words): Work {
      const trace = yield* session.trace();
      const rows = words.more
        ? filterRows(trace.rows, words.text)
        : trace.rows.filter(({ kind }) => kind === Mark.ENTER);
      for (const row of rows.slice(0, TRACE_LINES)) {
        const count = row.kind === Mark.ENTER ? `[${row.accesses}]` : "";
        print("  ".repeat(row.depth) + [...describeRow(row), count].filter(Boolean).join("  "));
      }
      if (rows.length > TRACE_LINES) print(`... and ${rows.length - TRACE_LINES} more`);
      if (!trace.complete) print("The frame is too busy to list whole: this is the part around the cursor.");
      const accesses = plural(trace.accesses, "bus access", "bus accesses");
      print(`frame ${trace.frame}: ${accesses}, ${trace.isaMs.toFixed(3)} ms on an ISA bus`);
    },
  },
  {
    name: "beam",
    usage: "[words]",
    help: "Show where the beam is, or where it was at this frame's accesses that have these words",
    *run({ session, print }, words): Work {
      const place = ({ line, phase }: Beam): string => `line ${line}, ${phase}`;
      if (!words.more) return print(place(session.cursor.hardware.vga.beam()));
      const rows = filterRows((yield* session.trace()).rows, words.text).filter(({ kind }) => isAccess(kind));
      for (const row of rows.slice(0, TRACE_LINES))
        print(`${place(row.beam).padEnd(27)} ${describeRow(row).join("  ")}`.trimEnd());
      if (rows.length > TRACE_LINES) print(`... and ${rows.length - TRACE_LINES} more`);
      if (rows.length === 0) print("No access in this frame has these words.");
    },
  },
  {
    name: "regs",
    usage: "[device]",
    help: "Show the devices' registers",
    details: [`A device is one of: ${DEVICES.join(", ")}.`],
    choices: DEVICES,
    run({ session, print }, words): void {
      const devices = words.more ? [words.choice("a device", DEVICES)] : USUAL_DEVICES;
      words.end();
      for (const line of devices.flatMap((device) => DEVICE_REPORTS[device](session.cursor.hardware)))
        print(line);
    },
  },
  {
    name: "d",
    usage: "[address] [end|L n]",
    help: "Dump memory, without loading the latches",
    details: ["d 40:1e L20", "d b800:0 9f", "With no address it goes on from the last dump."],
    run(context, words): void {
      const { nextDump } = context;
      const range = words.more
        ? words.range(DUMP_LENGTH)
        : { ...nextDump, length: Math.min(DUMP_LENGTH, Memory.END - nextDump.linear) };
      words.end();
      if (range.length > MAX_DUMP) throw new UserError("a dump is 10000h bytes at most");
      for (const line of dumpReport(context.session.cursor.hardware, range, range.length))
        context.print(line);
      const next = range.linear + range.length;
      context.nextDump =
        next < Memory.END ? { linear: next, segment: range.segment } : { linear: 0, segment: 0 };
    },
  },
  {
    name: "text",
    usage: "",
    help: "Show the text screen",
    run({ session, print }, words): void {
      words.end();
      const rows = screenText(session.cursor.hardware);
      if (rows.length === 0) print("The screen is in a graphics mode.");
      for (const row of rows.slice(0, rows.findLastIndex(Boolean) + 1)) print(row);
    },
  },
  {
    name: "hash",
    usage: "",
    help: "Show the SHA-256 of the picture's indices",
    run({ session, print }, words): void {
      words.end();
      print(sha256(pixelValues(session.cursor.hardware.vga.screen())));
    },
  },
  {
    name: "list",
    usage: "[line]",
    help: "Show the C source around a line",
    run({ session, print }, words): void {
      const { program } = session.machine;
      const { source } = session.cursor;
      const lines = sourceLines(program, source?.file ?? program?.source?.files[0].name ?? "");
      if (!lines) throw new UserError("this program has no C source");
      const middle = words.decimal("a line", 1, lines.length, source?.line ?? 1);
      words.end();
      const last = Math.min(middle + LINES_AROUND, lines.length);
      for (let line = Math.max(middle - LINES_AROUND, 1); line <= last; line++) {
        const mark = line === source?.line ? ">" : " ";
        print(`${mark}${String(line).padStart(4)}  ${lines[line - 1].replaceAll("\t", "    ")}`);
      }
    },
  },
  {
    name: "vars",
    usage: "",
    help: "Show the C variables in scope",
    run({ session, print }, words): void {
      words.end();
      const variables = variablesAt(session.cursor);
      if (variables.length === 0) print("There are no C variables here.");
      for (const { name, type, value } of variables) print(`${name} = ${value}  (${type})`);
    },
  },
];
