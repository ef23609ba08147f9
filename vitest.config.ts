import { defineConfig } from "vitest/config";

/** These run with `npm run test:long`, which keeps `npm test` quick. */
export const SLOW = [
  "test/e2e/{clocks,coach,commands,discord-troubles,drafts,entrances,first-day}.test.ts",
  "test/e2e/{honours,panel,people,puzzle,results,surprises}.test.ts",
  "test/games/{entrances,private}.test.ts",
  "test/render/pictures.test.ts",
  "test/web/sharing.test.ts",
];

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    exclude: ["test/browser/**", "test/hosting/**", "test/long/**", ...SLOW],
    setupFiles: ["test/support/seed.ts"],
    testTimeout: 90_000,
    hookTimeout: 30_000,
    isolate: false,
    maxWorkers: 2,
  },
});
