import { defineConfig } from "vitest/config";
import quick, { SLOW } from "../../vitest.config.ts";

export default defineConfig({
  test: { ...quick.test, include: ["test/long/*.test.ts", ...SLOW], exclude: [], testTimeout: 240_000 },
});
