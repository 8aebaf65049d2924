import { defineConfig } from "vitest/config";
import { vitePageScript } from "./scripts/page-script.js";

export default defineConfig({
  plugins: [vitePageScript],
  test: { include: ["test/**/*.test.ts"], testTimeout: 60_000, hookTimeout: 60_000 },
});
