import { resolve } from "node:path";
import { defineConfig } from "vite";
import { BUILD_TARGETS } from "./scripts/site/browsers.ts";
import { embed } from "./scripts/site/embed.ts";
import { firstFrame } from "./scripts/site/first-frame.ts";
import { gameFonts } from "./scripts/site/game-fonts.ts";
import { manual } from "./scripts/site/manual/index.ts";
import { notices } from "./scripts/site/notices.ts";
import { offline } from "./scripts/site/offline.ts";

export default defineConfig({
  root: resolve(import.meta.dirname, "web"),
  // Relative addresses, so that the site works under any path.
  base: "./",
  plugins: [
    gameFonts(import.meta.dirname),
    manual(import.meta.dirname),
    firstFrame(import.meta.dirname),
    notices(import.meta.dirname),
    embed(import.meta.dirname),
    offline(),
  ],
  server: { host: "127.0.0.1" },
  preview: { host: "127.0.0.1" },
  build: {
    outDir: resolve(import.meta.dirname, process.env.MODE12H_SITE ?? "dist/site"),
    target: BUILD_TARGETS,
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    // What the page's own script needs is one file, which compresses better than several. So is what every game needs.
    rolldownOptions: {
      // Terser is known to take most of the build's few seconds.
      checks: { bundlerTimings: false },
      output: {
        codeSplitting: {
          groups: [
            { name: "machine", tags: ["$initial"] },
            {
              name: "kit",
              test: /games[\\/](revisions|kit[\\/](kit|menu|best|change|play-state|stencil|ways-on|words))\.ts$/,
            },
          ],
        },
      },
    },
  },
});
