import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { vitePageScript } from "./scripts/page-script.js";
import { LongestFirst } from "./scripts/test-order.js";

/** A test that mocks a module goes here. All others share a worker's one load of the sources. */
const mocking = ["test/actors/simulation.test.ts"];

/** Whole games, in a browser. `npm run test:slow` runs them. */
const slow = ["test/slow/**/*.test.ts"];

/** These slow ones mostly wait or use one core, so they run side by side. */
const programs = ["test/slow/{batch,code,init,planning}.test.ts"];

const slowProject = (name, groupOrder, more) => ({
  extends: true,
  test: { name, sequence: { groupOrder }, testTimeout: 1_200_000, ...more },
});

export default defineConfig({
  plugins: [vitePageScript],
  test: {
    projects: [
      {
        extends: true,
        test: { name: "shared", include: ["test/**/*.test.ts"], exclude: [...mocking, ...slow] },
      },
      { extends: true, test: { name: "isolated", include: mocking, isolate: true } },
      slowProject("slow-programs", 1, { include: programs }),
      slowProject("slow-games", 2, { include: slow, exclude: programs, maxWorkers: 1 }),
    ],
    isolate: false,
    sequence: { sequencer: LongestFirst },
    // One more than the cores, as some test is nearly always waiting for a timeout or the disk.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    env: {
      XDG_STATE_HOME: join(tmpdir(), `gatecrew-test-state-${process.getuid()}`),
      // No test uses TLS, and Node would read these certificates at every start.
      NODE_EXTRA_CA_CERTS: "",
    },
  },
});
