// Bundles the command into a few files, since loading some hundreds of modules is most of a short run.
import { build } from "vite";

await build({
  configFile: false,
  logLevel: "warn",
  publicDir: false,
  // These need their own files, and a native binary, at run time.
  ssr: { noExternal: true, external: ["tsx", "esbuild"] },
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/command",
    minify: true,
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      input: { mode12h: "tools/cli/main.ts", "batch-worker": "tools/cli/batch/worker.ts" },
      // The two entries use different exports of the compiler, which this folding cannot plan for.
      experimental: { chunkOptimization: { avoidRedundantChunkLoads: false } },
    },
  },
});
