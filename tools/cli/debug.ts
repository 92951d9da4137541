/** `mode12h debug`: the debugger's monitor on standard input and output. */

import { createInterface } from "node:readline";
import { type Machine, playToEnd, type Recording } from "../../machine/index.ts";
import { complete, Monitor, NOT_REPEATABLE, PROMPT, Session, type Work } from "../debug/index.ts";
import { ExitCode, say } from "./failure.ts";
import { Progress } from "./progress.ts";

/** With piped commands, the exit code says whether one was mistyped or the program crashed. */
export async function debugInTerminal(machine: Machine, recording?: Recording): Promise<number> {
  const differs = recording && new Progress().follow("Replaying", playToEnd(machine, recording));
  if (differs) say(`Warning: ${differs}`);
  const interactive = process.stdin.isTTY === true;
  const lines = createInterface({
    input: process.stdin,
    output: interactive ? process.stdout : undefined,
    terminal: interactive,
    prompt: PROMPT,
    completer: complete,
    historySize: 500,
    crlfDelay: Infinity,
  });
  // Made now, so that it keeps the lines that arrive while the past is being replayed.
  const typed = lines[Symbol.asyncIterator]();
  const session = new Session(machine);
  let progress = new Progress();
  let running: AbortController | undefined;
  let quit = false;
  let mistyped = false;

  const monitor = new Monitor(session, {
    print(line, tone): void {
      progress.clear();
      if (tone === "error") say(line);
      else process.stdout.write(`${line}\n`);
    },
    language: () => machine.settings.language,
    quit(): void {
      quit = true;
    },
  });

  async function run<Result>(what: string, work: Work<Result>): Promise<Result | undefined> {
    running = new AbortController();
    progress = new Progress();
    const result = await progress.followUntil(what, work, running.signal);
    if (running.signal.aborted) say("Cancelled.");
    running = undefined;
    return result;
  }

  lines.on("SIGINT", () => {
    if (running) running.abort();
    else if (lines.line === "") lines.close();
    else for (const name of ["e", "u"]) lines.write(null, { ctrl: true, name });
  });

  if ((await run("Replaying", session.open())) === false) say(NOT_REPEATABLE);
  if (interactive) say("Type help for the commands. Tab completes, Ctrl+C cancels and q leaves.");
  while (!quit) {
    if (interactive) lines.prompt();
    const { done, value } = await typed.next();
    if (done) break;
    if ((await run(value, monitor.execute(value))) === false) mistyped = true;
  }
  lines.close();
  if (interactive) return ExitCode.OK;
  if (mistyped) return ExitCode.BAD_INPUT;
  return session.close().error ? ExitCode.CRASHED : ExitCode.OK;
}
