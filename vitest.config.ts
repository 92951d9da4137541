import { defineConfig } from "vitest/config";

/** These import files with `?raw`, which only Vite can load. */
const NEED_VITE = "test/web/{editor,manual,page,player}/**/*.test.ts";

/** Most tests are short, so Node 20 does better to optimise late. Later versions lack the flag for that. */
const ENGINE_FLAGS = process.versions.v8.startsWith("11.")
  ? ["--initial-old-space-size=256", "--interrupt-budget=1000000"]
  : [];

export default defineConfig({
  test: {
    // The default spares a core, which on two cores doubles the time.
    maxWorkers: "100%",
    // A machine keeps no state in its modules, so the test files can share them.
    isolate: false,
    // No test is timed; the limit only ends a hang, even on a slow or busy computer.
    testTimeout: 120_000,
    hookTimeout: 240_000,
    projects: [
      {
        extends: true,
        test: {
          name: "node",
          include: ["test/**/*.test.ts"],
          exclude: [NEED_VITE, "test/package"],
          // Vite's runner reaches each import through a getter, which halves the machine's speed.
          experimental: { viteModuleRunner: false, nodeLoader: false },
          execArgv: ["--import", "./test/support/strip-types.mjs", ...ENGINE_FLAGS],
        },
      },
      { extends: true, test: { name: "web", include: [NEED_VITE] } },
    ],
  },
});
