import { relative, resolve } from "node:path";
import { defineConfig } from "vite";
import { firstFrame } from "./scripts/site/first-frame.ts";
import { fontSubsets } from "./scripts/site/font-subsets.ts";
import { lightCatalogue } from "./scripts/site/light-catalogue.ts";
import { notices } from "./scripts/site/notices.ts";
import { offline } from "./scripts/site/offline.ts";

const BELOW_WEB = /^(index\.ts|(vga|machine|bios|turboc|compiler|games|tools)\b)/;
const KIT = /games[\\/]kit|turboc[\\/](graphics[\\/](?!stroke|complete)|(?!stdio|conio)\w+\.ts)/;

export default defineConfig({
  root: resolve(import.meta.dirname, "web"),
  // Relative addresses, so that the site works under any path.
  base: "./",
  plugins: [
    fontSubsets(import.meta.dirname),
    lightCatalogue(import.meta.dirname),
    firstFrame(),
    notices(import.meta.dirname),
    offline(),
  ],
  server: { host: "127.0.0.1" },
  preview: { host: "127.0.0.1" },
  build: {
    outDir: resolve(import.meta.dirname, process.env.MODE12H_SITE ?? "dist/site"),
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      // Importing a module below web/ changes nothing, so a game can leave out the headers that it does not use.
      treeshake: { moduleSideEffects: (id) => !BELOW_WEB.test(relative(import.meta.dirname, id)) },
      // The first frame needs the machine, the games' kit and one game: three files compress better than ten.
      output: {
        codeSplitting: {
          groups: [
            { name: "machine", tags: ["$initial"], priority: 1 },
            { name: "kit", test: KIT },
          ],
        },
      },
    },
  },
});
