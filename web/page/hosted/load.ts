/** Fetches the program that a manifest names, and makes an entry like those of our own games. */

import type { About } from "../../../games/index.ts";
import { fromBase64, keyNamed, nameOfKey, type Program } from "../../../machine/index.ts";
import {
  type HostedData,
  type HostedManifest,
  inBothLanguages,
  keysIn,
  readExports,
} from "../../../tools/formats/index.ts";
import { fontFor, largeFont, programFor } from "../../../tools/recordings/index.ts";
import { COMMON_KEYS } from "../../deck/index.ts";
import type { HostedEntry } from "./entry.ts";

const ARROWS: Record<string, string> = { Left: "←", Right: "→", Up: "↑", Down: "↓" };

/** Many programs share one origin, so each is known by where it is: in the developer's folders, or on the server. */
function storageId({ name, live }: HostedManifest): string {
  return `${live?.place ?? new URL(".", location.href).pathname}|${name}|`;
}

function describe(
  manifest: HostedManifest,
  about: About,
): Omit<HostedEntry, "load" | "files" | "font" | "isProgramOf"> {
  const rows = Object.entries(about.keys ?? {}).map(([names, does]) => ({
    names: keysIn(names).map(spelt),
    does,
  }));
  return {
    id: storageId(manifest),
    kind: "game",
    title: inBothLanguages(manifest.title ?? about.title),
    summary: inBothLanguages(about.summary ?? ""),
    keys: rows.map(({ names, does }) => ({
      keys: names.map((name) => ARROWS[name] ?? name).join(" "),
      does: inBothLanguages(does),
    })),
    touchKeys: about.keys ? [...new Set(rows.flatMap(({ names }) => names))] : COMMON_KEYS,
    bestIsLowest: about.bestIsLowest,
  };
}

/** A key as it is written on its cap, whichever of its names was given. */
function spelt(name: string): string {
  return name.length === 1 ? name.toUpperCase() : nameOfKey(keyNamed(name));
}

/** For a program that cannot run. Whoever opens it gets `cause`. */
export function brokenEntry(manifest: HostedManifest, cause: unknown): HostedEntry {
  return {
    ...describe(manifest, { title: manifest.name }),
    load: () => Promise.reject(cause),
    files: new Map(),
    font: undefined,
    isProgramOf: () => false,
  };
}

async function fetchData(address: string): Promise<HostedData> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status} ${response.statusText}`);
  return response.json();
}

/** Gives a module's program an id if it has none. Its recordings hold no code, so they name the program by that. */
function named(program: Program, id: string): Program {
  return Object.assign<Program, object, Program>((io) => program(io), { id }, program);
}

/** `script` is the address to import a module from, and `wrap` may put something around its program. */
export async function loadEntry(
  manifest: HostedManifest,
  script: string | undefined,
  wrap = (program: Program): Program => program,
): Promise<HostedEntry> {
  const { name, data = "" } = manifest;
  const [{ source, files }, exported, font] = await Promise.all([
    fetchData(data),
    script && import(/* @vite-ignore */ script),
    // There is no telling which characters a module will draw, so it gets the whole font.
    script === undefined ? undefined : largeFont(),
  ]);
  const compiled = source && (await programFor({ program: { source } }));
  const { program: given, about } = readExports(name, compiled ? { default: compiled } : exported);
  const program = compiled ?? named(wrap(given), name);
  return {
    ...describe(manifest, about),
    load: async () => program,
    files: new Map(Object.entries(files).map(([path, text]) => [path, fromBase64(text)])),
    font: font ?? (await fontFor(program)),
    isProgramOf: ({ program: of }) =>
      of.source || source
        ? JSON.stringify(of.source) === JSON.stringify(program.source)
        : !of.idle && (of.id ?? program.id) === program.id,
  };
}
