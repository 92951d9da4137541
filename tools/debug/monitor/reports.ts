/** What the monitor prints about the cursor. */

import { CP437, type Hardware, Memory } from "../../../machine/index.ts";
import { type PixelLocation, planeByte, type VgaRegister } from "../../../vga/index.ts";
import {
  bits,
  callStack,
  clockTime,
  describeCall,
  describeEvent,
  describeStatement,
  hex,
} from "../describe.ts";
import { decodeFields, irqLines, timerChannels } from "../devices.ts";
import { keyRing, shiftFlags } from "../key-ring.ts";
import type { HistoryEntry } from "../pixel-history.ts";
import { VGA_REGISTERS } from "../ports.ts";
import type { Session } from "../session.ts";
import { sourceLines } from "../source.ts";
import { stagesOf } from "../stages.ts";
import type { Call } from "../time/call.ts";
import { ALL_EVENTS } from "../time/position.ts";
import type { Address } from "./operands.ts";

function describeStack(call: Call | undefined): string {
  return callStack(call).map(describeCall).join(" > ");
}

/** The frame and the time, then the latest event, the calls under way and the line of C, where there are any. */
export function whereReport(session: Session): string[] {
  const { cursor, timeline, machine } = session;
  const { position, source } = cursor;
  const length = session.inPast ? ` of ${session.frameAt(timeline.head)}` : "";
  const lines = [`frame ${session.frame}${length}  ${clockTime(cursor.hardware.clock.now)}`];
  if (position.events !== ALL_EVENTS) lines.push(`  ${describeEvent(cursor.event).join("  ").trim()}`);
  if (cursor.call) lines.push(`  in ${describeStack(cursor.call)}`);
  if (source) {
    const text = sourceLines(machine.program, source.file)?.[source.line - 1] ?? "";
    lines.push(`  ${describeStatement({ source })}  ${text.trim().replaceAll("\t", " ")}`);
  }
  return lines.filter((line) => line.trim());
}

/** Sixteen bytes to a line, laid out as DEBUG does. */
export function dumpReport(hardware: Hardware, { linear, segment }: Address, length: number): string[] {
  const lines: string[] = [];
  for (let row = linear & ~0x0f; row < linear + length; row += 16) {
    let digits = "";
    let text = "";
    for (let address = row; address < row + 16; address++) {
      const shown = address >= linear && address < linear + length;
      const byte = hardware.inspect(address);
      digits += shown ? `${address === row + 8 && address > linear ? "-" : " "}${hex(byte)}` : "   ";
      text += !shown ? " " : byte >= 0x20 && byte < 0x7f ? CP437[byte] : ".";
    }
    const offset = (row - segment * 16) & (Memory.END - 1);
    const rowSegment = (segment + (offset >> 16) * 0x1000) & 0xffff;
    lines.push(`${hex(rowSegment, 4)}:${hex(offset & 0xffff, 4)} ${digits}   ${text}`.trimEnd());
  }
  return lines;
}

export function describeValue(location: PixelLocation, value: number): string {
  if (location.bank !== undefined && (location.planes === 0b0011 || location.planes === 0b1100))
    return `${hex(value, 4)}h`;
  return location.cell ? `'${CP437[value & 0xff]}' ${hex(value >> 8)}` : String(value);
}

export function historyLine(session: Session, location: PixelLocation, entry: HistoryEntry): string {
  const change = `${describeValue(location, entry.before)} → ${describeValue(location, entry.after)}`;
  const line = entry.statement ? `  ${describeStatement(entry.statement)}` : "";
  const frame = `frame ${session.frameAt(entry.position)}`;
  return `${frame.padEnd(11)} ${change.padEnd(8)} ${describeStack(entry.call) || "the program"}${line}`;
}

export function stagesReport({ explanation }: HistoryEntry): string[] {
  const row = (name: string, cells: string[], note: string): string =>
    `  ${name.padEnd(10)} ${cells.map((cell) => cell.padEnd(8)).join(" ")}  ${note}`.trimEnd();
  const show = (value: number | boolean): string =>
    typeof value === "number" ? bits(value) : value ? "yes" : "no";
  const heads = explanation.planes.map((_, plane) => `plane ${plane}`);
  return [
    row("", heads, ""),
    ...stagesOf(explanation).map(({ name, values, note }) => row(name, values.map(show), note)),
  ];
}

function vgaReport(...groups: VgaRegister["group"][]): (hardware: Hardware) => string[] {
  return ({ vga }) =>
    VGA_REGISTERS.filter(({ group }) => groups.includes(group)).map((register) => {
      const byte = register.value(vga.state);
      const fields = decodeFields(register, byte).flatMap(({ name, value, text, isFlag }) =>
        isFlag ? (value ? [name] : []) : [`${name}=${text}`],
      );
      const index = register.index === undefined ? "   " : `.${hex(register.index)}`;
      return `${hex(register.port)}${index} ${register.name.padEnd(25)} ${hex(byte)}  ${fields.join(", ")}`.trimEnd();
    });
}

export const DEVICE_REPORTS = {
  sequencer: vgaReport("general", "sequencer"),
  graphics: vgaReport("graphics"),
  latches: ({ vga }: Hardware) => [
    `Latches  ${[0, 1, 2, 3].map((plane) => hex(planeByte(vga.state.latches, plane))).join(" ")}`,
  ],
  crtc: vgaReport("crtc", "extension"),
  attribute: vgaReport("attribute"),
  dac: (hardware: Hardware) => [
    ...vgaReport("dac")(hardware),
    ...Array.from({ length: 32 }, (_, row) => {
      const entries = Array.from({ length: 8 }, (_, column) => {
        const at = (row * 8 + column) * 3;
        return Array.from(hardware.vga.state.dac.subarray(at, at + 3), (level) => hex(level)).join("");
      });
      return `DAC ${hex(row * 8)}  ${entries.join(" ")}`;
    }),
  ],
  pit: (hardware: Hardware) =>
    timerChannels(hardware).map(
      ({ use, mode, period, count, rate, gate, out }, channel) =>
        `PIT ${channel} ${use.padEnd(8)} mode ${mode}, count ${count} of ${period}, gate ${Number(gate)}, out ${Number(out)}  ${rate}`,
    ),
  pic: (hardware: Hardware) => {
    const lines = irqLines(hardware);
    const list = (flag: "requested" | "inService" | "masked"): string =>
      lines.flatMap((line, irq) => (line[flag] ? [irq] : [])).join(" ") || "none";
    return [
      `PIC   requested ${list("requested")}, in service ${list("inService")}, masked ${list("masked")}`,
    ];
  },
  keyboard: (hardware: Hardware) => {
    const ring = keyRing(hardware);
    const head = Math.max(
      ring.findIndex((slot) => slot.isHead),
      0,
    );
    const waiting = [...ring.slice(head), ...ring.slice(0, head)].filter((slot) => slot.waiting);
    const pointers = [Memory.KEY_HEAD, Memory.KEY_TAIL].map((address) => hex(hardware.ram[address]));
    const flags = shiftFlags(hardware).flatMap(({ name, on }) => (on ? [name] : []));
    return [
      `Keys  head ${pointers[0]}, tail ${pointers[1]}: ${waiting.map(({ word, name }) => `${hex(word, 4)} ${name}`).join(", ") || "empty"}`,
      `Shift ${flags.join(", ") || "none"}`,
    ];
  },
} satisfies Record<string, (hardware: Hardware) => string[]>;
