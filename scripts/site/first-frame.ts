/**
 * A build step that takes two round trips off the way to the first frame: the style sheet goes into the page,
 * and the code of the program in the address is fetched beside the page's script rather than after it.
 */

import { resolve } from "node:path";
import { normalizePath, type Plugin, type Rolldown } from "vite";
import { catalogue, menuEntry } from "../../games/index.ts";

/** A file of the bundle, and all that it imports statically. */
function withImports(bundle: Rolldown.OutputBundle, file: string, found = new Set<string>()): Set<string> {
  const chunk = bundle[file];
  if (found.has(file) || chunk?.type !== "chunk") return found;
  found.add(file);
  for (const imported of chunk.imports) withImports(bundle, imported, found);
  return found;
}

/** The files that the menu and each game need beyond the page's own, by id. */
function filesOfGames(project: string, bundle: Rolldown.OutputBundle, page: string): [string, string[]][] {
  const loaded = withImports(bundle, page);
  return [menuEntry, ...catalogue.filter(({ kind }) => kind === "game")].map(({ id }) => {
    const main = normalizePath(resolve(project, "games", id, "main.ts"));
    const chunk = Object.values(bundle).find(
      (file) => file.type === "chunk" && file.moduleIds.includes(main),
    );
    if (!chunk) throw new Error(`The site does not load ${main}`);
    return [id, [...withImports(bundle, chunk.fileName)].filter((file) => !loaded.has(file))];
  });
}

/** It runs in the page, as the first thing. */
const preloader = (files: [string, string[]][]): string => `{
  const id = location.hash.split("/")[1] || ${JSON.stringify(menuEntry.id)};
  for (const href of new Map(${JSON.stringify(files)}).get(id) ?? [])
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
}`;

export function firstFrame(project: string): Plugin {
  return {
    name: "first-frame",
    apply: "build",
    transformIndexHtml: {
      order: "post",
      handler(html, { bundle, chunk }) {
        if (!bundle || !chunk) return html;
        const inlined = html.replace(
          /<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/g,
          (link, file: string) => {
            const sheet = bundle[file];
            return sheet?.type === "asset" ? `<style>${sheet.source}</style>` : link;
          },
        );
        return {
          html: inlined,
          tags: [
            {
              tag: "script",
              children: preloader(filesOfGames(project, bundle, chunk.fileName)),
              injectTo: "head",
            },
          ],
        };
      },
    },
  };
}
