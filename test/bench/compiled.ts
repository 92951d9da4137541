/** The speed of compiled C: kernels beside the first release and gcc, programs that wait, and the debugger on a busy one. */

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { compile } from "../../compiler/index.ts";
import { boot, replay } from "../../index.ts";
import { machineOf } from "../../machine/index.ts";
import { finish, Session } from "../../tools/debug/index.ts";
import { heldBytes } from "./debugger.ts";
import { cpuSeconds } from "./timing.ts";

const ROOT = join(import.meta.dirname, "../..");
const pathOf = (name) => join(import.meta.dirname, "c", name);
const textOf = (name) => readFileSync(pathOf(name), "utf8");

function timed(work) {
  const start = cpuSeconds();
  work();
  return cpuSeconds() - start;
}

async function inFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), "mode12h-bench-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** One cold run, from boot to exit. */
function runKernel(name, compile, boot) {
  const program = compile(textOf(`${name}.c`), { files: { "kernel.h": textOf("kernel.h") }, pace: 100 });
  const pc = boot(program);
  const seconds = timed(() => pc.runUntilIdle({ maxMs: 600_000 }));
  if (pc.status !== "exited") throw pc.error ?? new Error(`${name} did not end`);
  return { seconds, result: pc.text()[0].trim() };
}

export function kernel(name) {
  return runKernel(name, compile, boot);
}

export function kernelAt({ name, commit }) {
  const archive = spawnSync("git", ["archive", commit], { cwd: ROOT, maxBuffer: 2 ** 30 });
  if (archive.status !== 0) return { why: `git's history here does not have ${commit}` };
  return inFolder(async (folder) => {
    execFileSync("tar", ["-x", "-C", folder], { input: archive.stdout });
    symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
    const load = (path) => import(pathToFileURL(join(folder, path)).href);
    return runKernel(name, (await load("turboc/compiler/index.ts")).compile, (await load("index.ts")).boot);
  });
}

export function kernelByGcc(name) {
  if (spawnSync("gcc", ["--version"]).status !== 0) return { why: "gcc is not installed" };
  return inFolder((folder) => {
    const built = join(folder, name);
    execFileSync("gcc", ["-O2", "-DTIMES=5", "-o", built, pathOf(`${name}.c`)]);
    const [result, seconds] = execFileSync(built, { encoding: "utf8" }).split("\n");
    return { seconds: Number(seconds), result };
  });
}

/** CPU seconds to replay ten minutes of a program, compiled afresh as after a reload. */
export function waiting(name) {
  const pc = boot(compile(textOf(name)));
  pc.runMs(600_000);
  if (pc.error) throw pc.error;
  const [recording, program] = [pc.recording(), compile(textOf(name))];
  return timed(() => replay(recording, program));
}

/** Opening the debugger on a minute of a program. The editor's runs are checked. */
export function debugged({ name, check }) {
  const machine = machineOf(boot(compile(textOf(name), { check })));
  machine.runMs(60_000);
  if (machine.error) throw machine.error;
  const before = heldBytes();
  const session = new Session(machine);
  const seconds = timed(() => {
    if (!finish(session.open())) throw new Error(`${name} did not repeat`);
  });
  const bytes = heldBytes() - before;
  session.close();
  return { seconds, bytes };
}
