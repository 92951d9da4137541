/** The commands and their help. Each loads its code only when it runs, which keeps the start quick. */

import { type Arguments, OPTIONS, type OptionName } from "./arguments.ts";

export interface Command {
  operands: string;
  help: string;
  options: OptionName[];
  run(given: Arguments): Promise<number>;
}

const BOOT: OptionName[] = [
  "keys",
  "date",
  "language",
  "drive",
  "pace",
  "delay-scale",
  "args",
  "encoding",
  "check",
  "nowarn",
];

const SITE: OptionName[] = ["title", "drive", "pace", "delay-scale", "args", "encoding", "nowarn"];

export const COMMANDS: Record<string, Command> = {
  serve: {
    operands: "[file]",
    help: "Serve the page, around your .ts or C file if you name one. This is the default.",
    options: ["port", ...SITE],
    run: async (given) => (await import("./serve.ts")).serve(given),
  },
  build: {
    operands: "<file>",
    help: "Write the page around your .ts or C file, as a folder for any web server.",
    options: ["out", ...SITE],
    run: async (given) => (await import("./build.ts")).build(given),
  },
  list: {
    operands: "",
    help: "List the built-in programs.",
    options: [],
    run: async () => (await import("./list.ts")).list(),
  },
  run: {
    operands: "<program>",
    help: "Run a built-in program, a C or C++ file, a .ts or .js module, or a recording.",
    options: [...BOOT, "frames", "seconds", "png", "gif", "text", "json", "record", "expect"],
    run: async (given) => (await import("./run.ts")).run(given),
  },
  batch: {
    operands: "<folder or ZIP>",
    help: "Run a class's C programs, mark them against a reference, and write a report.",
    options: ["out", "reference", "inputs", "forbid", "timeout", "editor", ...BOOT, "frames", "seconds"],
    run: async (given) => (await import("./batch/command.ts")).batch(given),
  },
  debug: {
    operands: "<program>",
    help: "Open a program in the monitor. It also takes piped commands.",
    options: BOOT,
    async run(given: Arguments): Promise<number> {
      const { machine, recording } = await (await import("./prepare.ts")).prepare(given);
      return (await import("./debug.ts")).debugInTerminal(machine, recording);
    },
  },
};

const EXAMPLES = `  mode12h
  mode12h serve game.ts
  mode12h build game.ts --out site
  mode12h run russian-diamond --keys "{Enter}{Left}" --seconds 5 --png game.png
  mode12h run prog.c --keys "10 20\\r" --png out.png
  mode12h run lesson-keycodes --keys "{Left}{Esc}" --text
  mode12h run saved.json --expect end.png
  mode12h batch submissions --out pictures
  mode12h batch class.zip --reference answer.c --inputs inputs --out marks
  echo "frame 60" | mode12h debug russian-diamond`;

const EXIT_CODES = `  0 done   1 different picture   2 bad input   3 the program crashed
  4 the source does not compile   5 the replay ended otherwise`;

export function help(only?: string): string {
  const commands = Object.entries(COMMANDS).filter(([name]) => only === undefined || name === only);
  const used = new Set(commands.flatMap(([, { options }]) => options));
  const row = (left: string, right: string): string => `  ${left.padEnd(24)}${right}`;
  return [
    "mode12h: a small virtual DOS PC",
    "",
    "Usage: mode12h [command] [options]",
    ...commands.map(([name, command]) => row(`${name} ${command.operands}`, command.help)),
    "",
    "Options:",
    ...[...used].map((name) => row(`--${name} ${OPTIONS[name].value}`, OPTIONS[name].help)),
    row("--help, --version", ""),
    "",
    "With no length, a recording runs to its end, and a program until it ends or waits for a key",
    "with none left, for at most 60 virtual seconds.",
    "",
    "Examples:",
    EXAMPLES,
    "",
    "Exit codes:",
    EXIT_CODES,
  ]
    .map((line) => `${line.trimEnd()}\n`)
    .join("");
}
