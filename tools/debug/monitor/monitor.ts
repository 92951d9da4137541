/** A monitor in the manner of DOS's DEBUG. One table gives its commands, their help and their completion. */

import { nearest, quote, type Work } from "../../../machine/index.ts";
import { printable } from "../describe.ts";
import { GLOSSARY, termsNamed } from "../glossary/glossary.ts";
import type { Session } from "../session.ts";
import { UserError } from "../user-error.ts";
import { CHANGING } from "./changing.ts";
import type { Command, Context, Host } from "./command.ts";
import { INSPECTING } from "./inspecting.ts";
import { LOOKING } from "./looking.ts";
import { MOVING } from "./moving.ts";
import { Operands } from "./operands.ts";

export const PROMPT = "-";
const MAX_LINE = 100_000;
/** As DEBUG spells them. */
const SHORT_NAMES = new Map([
  ["?", "help"],
  ["g", "go"],
  ["q", "quit"],
  ["r", "regs"],
  ["t", "access"],
  ["p", "call"],
]);

/** DEBUG needs no space in `d40:1e` or `i60`. There must be a digit, so that a typo such as `ed` is no `e d`. */
const UNSPACED = /^[deio](?=[a-f:]*\d[\da-f:hlx]*(?:[\s,"']|$))/i;

const usageOf = ({ name, usage }: Command): string => `${name} ${usage}`.trim();

const COMMANDS: Command[] = [
  ...MOVING,
  ...LOOKING,
  ...INSPECTING,
  ...CHANGING,
  {
    name: "help",
    usage: "[name]",
    help: "Explain a command, a register or a field; help registers lists those",
    get choices(): string[] {
      return commandNames();
    },
    run(context, words): void {
      const { print } = context;
      if (words.more && !findCommand(words.peek()) && explainRegisters(context, words.text)) return;
      const chosen = words.more ? commandNamed(words.next("a command")) : undefined;
      words.end();
      for (const command of chosen ? [chosen] : COMMANDS)
        print(`${usageOf(command).padEnd(24)}${command.help}`);
      for (const line of chosen?.details ?? []) print(`  ${line}`);
      if (!chosen) print("Ports, addresses and bytes are hex. Counts, frames, lines and pixels are decimal.");
    },
  },
  {
    name: "quit",
    usage: "",
    help: "Leave the debugger",
    run({ host }, words): void {
      words.end();
      host.quit();
    },
  },
];

/** False if the text is more like a command's name than a register's. */
function explainRegisters({ print, host }: Context, text: string): boolean {
  const registers = [...new Set(GLOSSARY.map(({ register }) => register))];
  if (text.toLowerCase() === "registers") {
    print(registers.join(", "));
    return true;
  }
  const terms = termsNamed(text);
  for (const [i, term] of terms.entries()) {
    const { register, field } = term;
    const name = !field
      ? register
      : terms[i - 1]?.register === register
        ? `  ${field}`
        : `${register}, ${field}`;
    print(`${name}: ${term[host.language?.() ?? "en"]}`);
  }
  if (terms.length > 0) return true;
  const likely = nearest(text, [...commandNames(), ...registers]);
  if (!registers.includes(likely)) return false;
  throw new UserError(
    `there is no register ${quote(text)}: did you mean ${likely}? help registers lists them`,
  );
}

function commandNames(): string[] {
  return COMMANDS.map(({ name }) => name);
}

function findCommand(word: string): Command | undefined {
  const wanted = SHORT_NAMES.get(word.toLowerCase()) ?? word.toLowerCase();
  return COMMANDS.find(({ name }) => name === wanted);
}

function commandNamed(word: string): Command {
  const command = findCommand(word);
  if (command) return command;
  const [[begun]] = complete(word);
  const likely = begun ?? nearest(word, commandNames());
  throw new UserError(`unknown command ${quote(word)}: did you mean ${likely}? help lists them`);
}

/** What the last word of a line could become, and that word. */
export function complete(line: string): [matches: string[], word: string] {
  const words = line.trimStart().split(/\s+/);
  const word = /\{[^{}]*$/.exec(line)?.[0] ?? words[words.length - 1];
  const choices =
    words.length === 1 ? commandNames() : words.length === 2 ? findCommand(words[0])?.choices : [];
  return [(choices ?? []).filter((choice) => choice.toLowerCase().startsWith(word.toLowerCase())), word];
}

export class Monitor {
  private readonly context: Context;

  constructor(session: Session, host: Host) {
    const print = (text: string): void => {
      for (const line of text.split("\n")) host.print(printable(line), "plain");
    };
    this.context = { session, host, print, nextDump: { linear: 0x400, segment: 0x40 } };
  }

  /** Runs one line. It gives false, with a hint, if the line was mistyped. */
  *execute(line: string): Work<boolean> {
    const { context } = this;
    const { session, host } = context;
    const text = line.trim();
    const name = UNSPACED.exec(text)?.[0] ?? text.split(/\s/, 1)[0];
    if (name === "" || name.startsWith("#")) return true;
    const newest = session.branches.at(-1);
    const left = session.branches.find(({ machine }) => machine === session.machine);
    let command: Command | undefined;
    try {
      if (line.length > MAX_LINE) throw new UserError(`a line has ${MAX_LINE} characters at most`);
      command = commandNamed(name);
      yield* command.run(context, new Operands(text.slice(name.length).trimStart())) ?? [];
      return true;
    } catch (thrown) {
      if (!(thrown instanceof UserError)) throw thrown;
      host.print(printable(thrown.message + (command ? ` (usage: ${usageOf(command)})` : "")), "error");
      return false;
    } finally {
      if (session.branches.at(-1) !== newest) {
        context.print(`This is a new branch of the run. To go back to the old one: branch ${left?.id}`);
      }
    }
  }
}
