#!/usr/bin/env node

import { readFileSync } from "node:fs";
import module from "node:module";
import { nearest, quote } from "../../machine/index.ts";
import { parseArguments } from "./arguments.ts";
import { COMMANDS, help } from "./commands.ts";
import { CompileFailure, ExitCode, Failure, reason, say } from "./failure.ts";

async function main(words: string[]): Promise<number> {
  const named = words.length > 0 && !words[0].startsWith("-");
  const [name, ...rest] = named ? words : ["serve", ...words];
  const known = Object.hasOwn(COMMANDS, name);
  if (name === "help" || rest.includes("--help") || rest.includes("-h")) {
    process.stdout.write(help(named && known ? name : undefined));
    return ExitCode.OK;
  }
  if (rest.includes("--version") || rest[0] === "-v") {
    const { PACKAGE_FILE } = await import("./package-root.ts");
    process.stdout.write(`${JSON.parse(readFileSync(PACKAGE_FILE, "utf8")).version}\n`);
    return ExitCode.OK;
  }
  if (!known) {
    const meant = /[./-]/.test(name) ? `run ${name}` : nearest(name, Object.keys(COMMANDS));
    throw new Failure(`unknown command ${quote(name)}: did you mean "mode12h ${meant}"?`);
  }
  const command = COMMANDS[name];
  const given = parseArguments(name, command.options, rest);
  if (command.operands === "" && given.operands.length > 0) {
    throw new Failure(`${name} takes nothing like ${quote(given.operands[0])}: see mode12h --help`);
  }
  if (command.operands.startsWith("<") && given.operands.length === 0) {
    throw new Failure(`${name} needs a ${command.operands}: see mode12h --help`);
  }
  return command.run(given);
}

// Compiling its own code is much of a short run. From Node 22 on, that can be kept for the next.
(module as { enableCompileCache?(): unknown }).enableCompileCache?.();

// A reader such as `head` may close the pipe early, which is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

main(process.argv.slice(2)).then(
  (code) => {
    process.exitCode = code;
  },
  (thrown: unknown) => {
    say(thrown instanceof CompileFailure ? thrown.message : `mode12h: ${reason(thrown)}`);
    process.exitCode = thrown instanceof Failure ? thrown.exitCode : ExitCode.BAD_INPUT;
  },
);
