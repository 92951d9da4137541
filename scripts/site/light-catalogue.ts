/**
 * A build step that keeps every program's summary and list of keys out of the first frame. The first frame's
 * modules get a catalogue with only what it takes to start the menu or a game.
 */

import { resolve } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { catalogue, menuEntry } from "../../games/index.ts";

const ID = "\0light-catalogue";

export function lightCatalogue(project: string): Plugin {
  const path = (name: string): string => normalizePath(resolve(project, name));
  const entries = [menuEntry, ...catalogue.filter(({ kind }) => kind === "game")].map(
    ({ id, title, touchKeys, mouse }) => `{
      ...${JSON.stringify({ id, title, touchKeys, mouse })},
      load: async () => (await import(${JSON.stringify(path(`games/${id}/main.ts`))})).program,
    }`,
  );
  const code = `
    const entries = [${entries.join(",")}];
    export const [menuEntry] = entries;
    export const findEntry = (id) => entries.find((entry) => entry.id === id);`;
  return {
    name: "light-catalogue",
    apply: "build",
    enforce: "pre",
    resolveId(source, importer = "") {
      const wanted =
        source.endsWith("/games/index.ts") &&
        ["web/page/first-frame.ts", "web/shared/address.ts"].map(path).includes(importer);
      return wanted ? ID : undefined;
    },
    load: (id) => (id === ID ? code : undefined),
  };
}
