/** The commands that change the machine. Each is recorded as an input, so the run can still be replayed. */

import {
  type Action,
  cp437FromUnicode,
  KEY_NAMES,
  Memory,
  parseScript,
  quote,
  type Registers,
  type Work,
} from "../../../machine/index.ts";
import { unescapeKeys } from "../../formats/index.ts";
import { hex } from "../describe.ts";
import { UserError } from "../user-error.ts";
import type { Command, Context } from "./command.ts";
import { type Operands, parseAddress, parseHex } from "./operands.ts";

const WORD_REGISTERS = ["ax", "bx", "cx", "dx", "si", "di", "bp", "ds", "es"] as const;
type WordRegister = (typeof WORD_REGISTERS)[number];

function* perform({ session }: Context, action: Action): Work<number | Registers | undefined> {
  const result = yield* session.perform(action);
  if (!(result instanceof Error)) return result;
  // The machine's message ends with advice for a programmer, which is of no use at the monitor.
  throw new UserError(result.message.replace(/(?<=has to wait).*/, ", which the monitor cannot do"));
}

function readBytes(words: Operands): number[] {
  const bytes: number[] = [];
  do {
    const word = words.next("a byte");
    const text = /^(["'])(.*)\1$/s.exec(word)?.[2];
    if (text === undefined) bytes.push(parseHex(word, "a byte", 0xff));
    for (const character of text ?? "") {
      const code = cp437FromUnicode(character.codePointAt(0) ?? 0);
      if (code === undefined) throw new UserError(`${quote(character)} is not in code page 437`);
      bytes.push(code);
    }
  } while (words.more);
  return bytes;
}

function readRegisters(words: Operands): Partial<Registers> {
  const regs: Partial<Record<WordRegister, number>> = {};
  while (words.more) {
    const word = words.next("a register");
    const [, name = "", digits = ""] = /^(\w\w)=(.*)$/.exec(word.toLowerCase()) ?? [];
    const half = /^[a-d][hl]$/.test(name) ? name[1] : "";
    const register = WORD_REGISTERS.find((known) => known === (half ? `${name[0]}x` : name));
    if (!register) throw new UserError(`set a register like ax=0012 or ah=0e, not ${quote(word)}`);
    const value = parseHex(digits, name.toUpperCase(), half ? 0xff : 0xffff);
    const old = regs[register] ?? 0;
    regs[register] =
      half === "h" ? (old & 0xff) | (value << 8) : half === "l" ? (old & 0xff00) | value : value;
  }
  return regs;
}

export const CHANGING: Command[] = [
  {
    name: "key",
    usage: "<keys>",
    help: "Type ahead: text, {Left}, {Enter}, {Wait 500}, {Click 320 240}",
    details: ["The keys go in as the run goes on, so follow it with frame or go. \\r is Enter too."],
    choices: KEY_NAMES.map((name) => `{${name}}`),
    *run({ session }, words): Work {
      if (!words.text) throw new UserError("the keys are missing");
      const text = unescapeKeys(words.text.replace(/^"(.+)"$/, "$1"));
      try {
        parseScript(text);
      } catch (thrown) {
        throw new UserError((thrown as Error).message);
      }
      yield* session.send({ kind: "type", text });
    },
  },
  {
    name: "i",
    usage: "<port>",
    help: "Read a port",
    *run(context, words): Work {
      const port = words.hex("a port", 0xffff);
      words.end();
      context.print(hex(Number(yield* perform(context, { kind: "in", port }))));
    },
  },
  {
    name: "o",
    usage: "<port> <byte>",
    help: "Write a port",
    *run(context, words): Work {
      const port = words.hex("a port", 0xffff);
      const value = words.hex("a byte", 0xff);
      words.end();
      yield* perform(context, { kind: "out", port, value });
    },
  },
  {
    name: "e",
    usage: "<address> <bytes>",
    help: "Enter bytes or quoted text into memory",
    details: ["e a000:0 ff 00 ff", 'e b800:0 "A" 1f'],
    *run(context, words): Work {
      const address = parseAddress(words.next("an address")).linear;
      const bytes = readBytes(words);
      if (address + bytes.length > Memory.VIDEO_ROM) throw new UserError("memory from C000:0000 on is ROM");
      yield* perform(context, { kind: "poke", address, bytes });
    },
  },
  {
    name: "int",
    usage: "<n> [reg=value ...]",
    help: "Call an interrupt, and show what it answers",
    details: ["int 10 ax=0012", "int 10 ah=0c al=0e cx=140 dx=f0"],
    *run(context, words): Work {
      const vector = words.hex("an interrupt", 0xff);
      const regs = yield* perform(context, { kind: "int", vector, regs: readRegisters(words) });
      if (typeof regs !== "object") return;
      const shown = WORD_REGISTERS.map((name) => `${name.toUpperCase()}=${hex(regs[name], 4)}`);
      context.print(`${shown.join(" ")} ${regs.zf ? "ZR" : "NZ"} ${regs.cf ? "CY" : "NC"}`);
    },
  },
];
