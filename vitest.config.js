import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { vitePageScript } from "./scripts/page-script.js";

export default defineConfig({
  plugins: [vitePageScript],
  test: {
    include: ["test/**/*.test.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    env: { XDG_STATE_HOME: join(tmpdir(), `gatecrew-test-state-${process.getuid()}`) },
  },
});
