import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { vitePageScript } from "./scripts/page-script.js";

/** These mock no module, so they can share one load of Effect. */
const sharing = [
  "test/gates/**/*.test.ts",
  "test/pipeline/planning/*.test.ts",
  "test/{content,docs}/*.test.ts",
  "test/workspace/**/*.test.ts",
  "test/cli/check.test.ts",
  "test/{app/batch/plan,ui/batch,cli/queue}.test.ts",
  "test/{limits,pipeline/properties,protocol/yaml}.test.ts",
  "test/cli/{github,terminal,watch}.test.ts",
  "test/cli/{coding-agents,hook,mcp}.test.ts",
  "test/backends/{coding,mcp}/*.test.ts",
  "test/game/studio/**/*.test.ts",
  "test/{cli/undo,actors/approval,pipeline/prompts}.test.ts",
];

/** Whole games, in a browser. `npm run test:slow` runs them. */
const slow = ["test/slow/**/*.test.ts"];

export default defineConfig({
  plugins: [vitePageScript],
  test: {
    projects: [
      { extends: true, test: { name: "shared", include: sharing, isolate: false } },
      {
        extends: true,
        test: { name: "isolated", include: ["test/**/*.test.ts"], exclude: [...sharing, ...slow] },
      },
      { extends: true, test: { name: "slow", include: slow, testTimeout: 1_200_000 } },
    ],
    // The default leaves one core idle, which on two cores is half.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
    env: {
      XDG_STATE_HOME: join(tmpdir(), `gatecrew-test-state-${process.getuid()}`),
      // No test uses TLS, and Node would read these certificates at every start.
      NODE_EXTRA_CA_CERTS: "",
    },
  },
});
