/** A build step that puts embed.js at the site's root, as a classic script that leaves no global name. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Plugin, transformWithOxc } from "vite";

export function embed(project: string): Plugin {
  async function script(): Promise<string> {
    const source = join(project, "web/embed/elements.ts");
    const { code } = await transformWithOxc(readFileSync(source, "utf8"), source);
    return `(() => {\n${code.replace(/^export \{\};?$/m, "")}})();\n`;
  }
  return {
    name: "embed",
    configureServer({ middlewares }) {
      middlewares.use("/embed.js", async (_, response) => {
        response.setHeader("Content-Type", "text/javascript").end(await script());
      });
    },
    async generateBundle() {
      this.emitFile({ type: "asset", fileName: "embed.js", source: await script() });
    },
  };
}
