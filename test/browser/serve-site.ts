/** Before all browser tests: builds the site if need be, and serves it as `mode12h serve` does. */

import { once } from "node:events";
import { resolve } from "node:path";
import { build } from "vite";
import { createSiteServer } from "../../tools/cli/serve.ts";

const PROJECT = resolve(import.meta.dirname, "../..");
export const SITE = resolve(PROJECT, process.env.MODE12H_SITE ?? "dist/site");

export default async function serveSite() {
  // `npm test` has just built it.
  if (process.env.npm_lifecycle_event !== "test")
    await build({ configFile: resolve(PROJECT, "vite.config.ts"), logLevel: "warn" });
  const server = createSiteServer(SITE);
  await once(server.listen(Number(process.env.MODE12H_PORT), "127.0.0.1"), "listening");
  return () => server.close().closeAllConnections();
}
