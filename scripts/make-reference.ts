/** Writes the manual's reference from the editor's table. Run it with `npx tsx scripts/make-reference.ts`. */

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Reference } from "../web/editor/help/library/reference.ts";
import { manualOf } from "./reference-manual.ts";

const table = join(import.meta.dirname, "../web/editor/help/table");
const folder = join(import.meta.dirname, "../docs/reference");

const texts = readdirSync(table).map((name) => [name, readFileSync(join(table, name), "utf8")]);
const manual = manualOf(new Reference(Object.fromEntries(texts)));
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
for (const [name, text] of Object.entries(manual)) writeFileSync(join(folder, name), text);
