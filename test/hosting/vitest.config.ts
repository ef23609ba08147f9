import { defineConfig } from "vitest/config";

export default defineConfig({ test: { include: ["test/hosting/*.test.ts"], testTimeout: 120_000 } });
