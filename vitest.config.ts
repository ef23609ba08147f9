import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    exclude: ["test/browser/**", "test/hosting/**", "test/long/**"],
    setupFiles: ["test/support/seed.ts"],
    testTimeout: 90_000,
    hookTimeout: 30_000,
    isolate: false,
    maxWorkers: 2,
  },
});
