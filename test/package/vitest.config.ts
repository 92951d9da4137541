/** `npm run test:package`, after a build. These tests install from the registry, so `npm test` leaves them out. */

import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/package/*.test.ts"],
    maxWorkers: "100%",
    testTimeout: 400_000,
    hookTimeout: 240_000,
  },
});
