/** A build step that gives web/manual/ its contents, and each page as a module that loads when it is read. */

import { resolve } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { contentsOf, imageMark, readDocument, versionsOf } from "./read.ts";

const MODULE = "virtual:manual";

function contentsModule(project: string): string {
  const loaders = [...versionsOf(project)].map(([id, files]) => {
    const imports = files.map((file) => `() => import(${JSON.stringify(`${MODULE}/${file}.js`)})`);
    return `[${JSON.stringify(id)}, [${imports.join()}]]`;
  });
  return `export const CONTENTS = ${JSON.stringify(contentsOf(project))};
    export const PAGES = new Map([${loaders.join()}]);`;
}

function pageModule(project: string, file: string): string {
  const { page, images } = readDocument(project, file);
  let code = `export const page = ${JSON.stringify(page)};`;
  for (const [i, image] of images.entries()) {
    const path = JSON.stringify(normalizePath(resolve(project, image)));
    code = `import image${i} from ${path};\n${code.replace(imageMark(i), `" + image${i} + "`)}`;
  }
  return code;
}

export function manual(project: string): Plugin {
  return {
    name: "manual",
    resolveId: { filter: { id: /^virtual:manual/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /virtual:manual/ },
      handler(id) {
        const file = id.slice(`\0${MODULE}/`.length, -".js".length);
        this.addWatchFile(resolve(project, file || "README.md"));
        return file ? pageModule(project, file) : contentsModule(project);
      },
    },
  };
}
