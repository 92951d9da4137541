/** The built page as files in memory, and its index.html around somebody's own program. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { escapeHtml, type HostedManifest } from "../../formats/index.ts";
import { Failure } from "../failure.ts";
import { PACKAGE_ROOT } from "../package-root.ts";

/** By their paths from the site's top, with forward slashes. */
export type SiteFiles = Map<string, Buffer>;

export const INDEX = "index.html";

export function readSite(folder: string = join(PACKAGE_ROOT, "dist", "site")): SiteFiles {
  if (!existsSync(join(folder, INDEX))) throw new Failure("the page is not built: run npm run build");
  return new Map(filesIn(folder, ""));
}

function filesIn(folder: string, prefix: string): [string, Buffer][] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return filesIn(path, `${prefix}${entry.name}/`);
    return entry.isFile() ? [[prefix + entry.name, readFileSync(path)]] : [];
  });
}

interface Head {
  title: string;
  description?: string;
  /** Only a page that has one starts the service worker. */
  version?: string;
}

export function indexAround(site: SiteFiles, manifest: HostedManifest, { title, ...metas }: Head): Buffer {
  const head = [
    ...Object.entries(metas).flatMap(([name, text]) =>
      text ? `<meta name="${name}" content="${escapeHtml(text)}">` : [],
    ),
    `<title>${escapeHtml(title)}</title>`,
    `<script type="application/json" id="program">${JSON.stringify(manifest).replaceAll("<", "\\u003c")}</script>`,
  ];
  const html = String(site.get(INDEX))
    .replace(/<meta name="(description|version)"[^>]*>\s*/g, "")
    .replace(/<title>.*?<\/title>/, () => head.join("\n    "));
  return Buffer.from(html);
}
