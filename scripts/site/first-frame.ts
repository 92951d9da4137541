/**
 * A build step that takes two round trips off the way to the first frame: the style sheet goes into the page,
 * and the code of the program in the address is fetched beside the page's script rather than after it.
 * It also makes that code smaller.
 */

import { resolve } from "node:path";
import { minify } from "terser";
import { normalizePath, type Plugin, type Rolldown } from "vite";
import { menuEntry } from "../../games/index.ts";
import { FIRST_PROGRAMS, fontModuleOf } from "./game-fonts.ts";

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
  function filesOf(module: string): string[] {
    const chunk = Object.values(bundle).find(
      (file) => file.type === "chunk" && file.moduleIds.includes(module),
    );
    if (!chunk) throw new Error(`The site does not load ${module}`);
    return [...withImports(bundle, chunk.fileName)].filter((file) => !loaded.has(file));
  }
  return FIRST_PROGRAMS.map((id) => [
    id,
    [normalizePath(resolve(project, "games", id, "main.ts")), fontModuleOf(id)].flatMap(filesOf),
  ]);
}

/** It runs in the page, as the first thing. */
const preloader = (files: [string, string[]][]): string => `{
  const id = location.hash.split("/")[1] || ${JSON.stringify(menuEntry.id)};
  for (const href of new Map(${JSON.stringify(files)}).get(id) ?? [])
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
}`;

/** Terser takes 6 kB off a first frame, but is too slow for the whole site. */
async function squeeze(file: Rolldown.OutputBundle[string]): Promise<void> {
  if (file.type !== "chunk") return;
  // No property read may be dropped as unused: reading a signal subscribes to it.
  const options = { module: true, ecma: 2020, compress: { pure_getters: false, passes: 2 } } as const;
  file.code = (await minify(file.code, options)).code ?? file.code;
}

export function firstFrame(project: string): Plugin {
  return {
    name: "first-frame",
    apply: "build",
    generateBundle: {
      order: "post",
      async handler(_, bundle) {
        const page = Object.values(bundle).find((file) => file.type === "chunk" && file.isEntry);
        if (!page) return;
        const games = filesOfGames(project, bundle, page.fileName).flatMap(([, files]) => files);
        for (const name of new Set([...withImports(bundle, page.fileName), ...games]))
          await squeeze(bundle[name]);
      },
    },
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
