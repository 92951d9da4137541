/** Writes the page around somebody's own program, as a folder of static files. */

import type { About } from "../../games/index.ts";
import { inBothLanguages, readExports } from "../formats/index.ts";
import type { Arguments } from "./arguments.ts";
import { CompileFailure, ExitCode, Failure, printable, reason, say } from "./failure.ts";
import { digest, type Packed, packProgram } from "./site/pack-program.ts";
import { INDEX, indexAround, readSite, type SiteFiles } from "./site/site-files.ts";
import { writeSite } from "./site/write-site.ts";

const WORKER = "service-worker.js";
/** The worker's first line, as scripts/site/offline.ts writes it. */
const WORKER_SITE = /^const SITE = (.*);\n/;
const MAX_NAMES_SHOWN = 20;

export async function build(given: Arguments): Promise<number> {
  const { out } = given.values;
  if (!out) throw new Failure("build needs a folder for the site: --out site");
  const site = readSite();
  const packed = await packProgram(given);
  const { manifest, messages, drive } = packed;
  if (manifest.problems.length > 0) throw new CompileFailure(messages.join("\n"), []);
  for (const message of messages) say(message);

  const about = await aboutOf(packed);
  const title = manifest.title ?? inBothLanguages(about.title).en;
  const description = inBothLanguages(about.summary ?? "").en;
  const own = new Map([...packed.files].filter(([name]) => !name.endsWith(".map")));
  const version = digest(site.get(WORKER) + JSON.stringify(manifest));
  const index = indexAround(site, manifest, { title, description, version });
  site.delete(INDEX);
  // The page comes last, so that a folder that is being served never has a page without its files.
  const files: SiteFiles = new Map([
    ...site,
    ...own,
    [WORKER, workerWith(site, own, version)],
    [INDEX, index],
  ]);
  for (const path of writeSite(out, files))
    say(`${path} is no longer used, but was left since it has been changed.`);

  const names = drive.slice(0, MAX_NAMES_SHOWN).join(", ");
  const more = drive.length > MAX_NAMES_SHOWN ? ` and ${drive.length - MAX_NAMES_SHOWN} more` : "";
  if (drive.length > 0) say(`The site holds the program's drive: ${names}${more}.`);
  process.stdout.write(printable(`${title} is in ${out}. Put that folder on any web server.\n`));
  return ExitCode.OK;
}

/** A module is loaded here as the page will load it, so that no site is written that cannot start. */
async function aboutOf({ manifest: { name, script }, files }: Packed): Promise<About> {
  if (script === undefined) return { title: name };
  try {
    const exported = await import(`data:text/javascript;base64,${files.get(script)?.toString("base64")}`);
    return readExports(name, exported).about;
  } catch (thrown) {
    throw new Failure(`cannot load ${name}: ${reason(thrown)}`);
  }
}

/** The service worker, keeping the program's files too. */
function workerWith(site: SiteFiles, own: SiteFiles, version: string): Buffer {
  const script = String(site.get(WORKER)).replace(WORKER_SITE, (_, json: string) => {
    const kept: { files: string[] } = JSON.parse(json);
    return `const SITE = ${JSON.stringify({ ...kept, version, files: [...kept.files, ...own.keys()] })};\n`;
  });
  return Buffer.from(script);
}
