/** Finds the peers. js-dos is installed for the benchmark alone, outside the project's dependencies. */
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const CACHE = join(import.meta.dirname, "../../../node_modules/.cache/mode12h-bench");
export const COMMAND = join(import.meta.dirname, "../../../dist/command/mode12h.js");
export const JSDOS = join(CACHE, "node_modules/emulators/dist");

const onPath = (command) => spawnSync("sh", ["-c", `command -v ${command}`]).status === 0;

/** Why a peer cannot run, or undefined if it can. */
export function missing(peer) {
  if (!onPath("nasm")) return "nasm is not installed (Debian: apt-get install nasm)";
  if (peer === "dosbox")
    return onPath("dosbox") ? undefined : "DOSBox is not installed (Debian: apt-get install dosbox)";
  if (!existsSync(JSDOS))
    spawnSync("npm", ["install", "--prefix", CACHE, "--ignore-scripts", "emulators@8.4.2"]);
  return existsSync(JSDOS) ? undefined : "js-dos (npm: emulators@8.4.2) could not be installed";
}

export function assemble(source) {
  mkdirSync(CACHE, { recursive: true });
  const out = join(CACHE, `${source}.com`);
  execFileSync("nasm", ["-f", "bin", "-o", out, source], { cwd: import.meta.dirname });
  // js-dos sends the whole of an array's buffer, so a pooled Buffer will not do.
  return new Uint8Array(readFileSync(out));
}

/** No sound and no networking. */
export function dosboxConf({ machine = "vgaonly", core, cycles }, commands) {
  const sections = {
    sdl: "output=surface\nusescancodes=false",
    dosbox: `machine=${machine}`,
    render: "scaler=none",
    cpu: `core=${core}\ncycles=${cycles}`,
    mixer: "nosound=true",
    midi: "mpu401=none\nmididevice=none",
    serial: "serial1=disabled\nserial2=disabled",
    ipx: "ipx=false",
    ne2000: "ne2000=false",
    autoexec: ["@echo off", "mount c .", "c:", ...commands].join("\n"),
  };
  return Object.entries(sections)
    .map(([name, body]) => `[${name}]\n${body}\n`)
    .join("");
}
