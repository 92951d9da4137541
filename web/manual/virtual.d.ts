/** Made from docs/ at build time by scripts/site/manual/. */
declare module "virtual:manual" {
  export const CONTENTS: import("./pages.ts").Listed[];
  /** For each page's id, a loader for each of its languages. */
  export const PAGES: Map<string, (() => Promise<{ page: import("./pages.ts").Page }>)[]>;
}
