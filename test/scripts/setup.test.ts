// The real scripts in a scratch checkout, where npm, the build, Playwright's downloader and the
// package manager are all stand-ins that note their calls.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { folder, writeFiles } from "../support/folder.ts";

const project = join(import.meta.dirname, "../..");
const lock = (version) => JSON.stringify({ packages: { "": {}, "node_modules/a": { version } } });

const program = `
  const { argv, env } = process;
  console.log(JSON.stringify({ args: argv.slice(2), cwd: process.cwd(), env }));
  process.exitCode = 3;
  if (argv[2] === "wait") {
    const alive = setInterval(() => {}, 1000);
    process.once("SIGINT", () => {
      process.kill(process.pid, "SIGINT");
      setTimeout(() => { console.log("cleaned up"); clearInterval(alive); process.exitCode = 130; }, 50);
    });
    console.error("waiting");
  }`;

const finder = `
  import { existsSync } from "node:fs";
  const { GATECREW_BROWSER, HOME } = process.env;
  export const findBrowser = (playwrightsOwn) =>
    GATECREW_BROWSER ?? [playwrightsOwn, HOME + "/bin/chromium"].find(existsSync);`;

const build = `
  import { appendFileSync, cpSync, writeFileSync } from "node:fs";
  import { sourceDigest, stampOf } from "./setup/checkout.js";
  appendFileSync("calls", "build\\n");
  cpSync("src", "dist", { recursive: true });
  for (const part of ["program", "library"]) writeFileSync(stampOf(part), sourceDigest());`;

const downloader = `
  import { appendFileSync, writeFileSync } from "node:fs";
  const step = process.argv[2];
  appendFileSync("calls", "playwright " + step + "\\n");
  const { DOWNLOAD } = process.env;
  if (DOWNLOAD === "fails") process.exit(1);
  const status = DOWNLOAD === "lacks libraries" && step === "install" ? 127 : 0;
  writeFileSync("bin/downloaded", "#!/bin/sh\\nexit " + status, { mode: 0o755 });`;

function checkout({ has = [], uid = 1000, env } = {}) {
  const root = folder({
    "package-lock.json": lock("1.0.0"),
    "src/gatecrew.js": program,
    "src/find-browser.js": finder,
    "node_modules/playwright-core/cli.js": downloader,
    "node_modules/playwright-core/package.json": '{ "type": "module", "main": "index.js" }',
    "node_modules/playwright-core/index.js":
      'export const chromium = { executablePath: () => process.env.HOME + "/bin/downloaded" };',
    "user.cjs": `process.getuid = () => ${uid};`,
    "bin/npm": `#!/bin/sh
      echo "npm $1" >> calls; echo noise; /bin/cp package-lock.json node_modules/.package-lock.json`,
    "bin/apt-get": `#!/bin/sh
      [ "$1" = install ] || exit 0
      for name; do :; done; echo "apt-get $name" >> calls
      [ "$name" = bubblewrap ] && name=bwrap; /bin/cp bin/works "bin/$name"`,
    ...Object.fromEntries(["works", ...has].map((name) => [`bin/${name}`, "#!/bin/sh\n"])),
  });
  for (const name of ["npm", "apt-get", "works", ...has]) chmodSync(join(root, "bin", name), 0o755);
  for (const name of ["scripts", "package.json", ".npmrc"]) {
    cpSync(join(project, name), join(root, name), { recursive: true });
  }
  writeFiles(root, { "scripts/build.js": build });
  const calls = join(root, "calls");
  const start = (command, options) => {
    rmSync(calls, { force: true });
    const child = spawn(command[0], command.slice(1), {
      env: { HOME: root, PATH: join(root, "bin"), ...env },
      ...options,
    });
    onTestFinished(() => void child.kill());
    return child;
  };
  const script = async (name, ...args) => {
    const child = start([
      process.execPath,
      "-r",
      join(root, "user.cjs"),
      join(root, "scripts", name),
      ...args,
    ]);
    const [stdout, stderr, [code]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    const made = existsSync(calls) ? readFileSync(calls, "utf8").trim().split("\n") : [];
    return { stdout, code, calls: made, lastLine: stderr.trim().split("\n").at(-1) };
  };
  return { root, start, script };
}

test("start installs and builds once, again only what is stale, and then runs the demo", async () => {
  const { root, script } = checkout({ has: ["chromium"] });
  const first = await script("start.js");
  expect(first).toMatchObject({ calls: ["npm ci", "build"], code: 3 });
  expect(JSON.parse(first.stdout).args).toEqual(["demo"]);
  expect((await script("start.js")).calls).toEqual([]);
  writeFiles(root, { "src/new.ts": "" });
  expect((await script("start.js")).calls).toEqual(["build"]);
  writeFiles(root, { "package-lock.json": lock("2.0.0") });
  expect((await script("start.js")).calls).toEqual(["npm ci", "build"]);
});

test("a command that plays no game gets no browser", async () => {
  expect((await checkout().script("start.js", "check")).calls).toEqual(["npm ci", "build"]);
});

test("a demo that plays no game gets the sandbox and no browser", async () => {
  const { root, script } = checkout({ uid: 0 });
  writeFiles(root, { "examples/code/recording/recording.json": '{"job":{"pipeline":"code"}}' });
  const { calls } = await script("start.js", "demo", "--json", "code");
  expect(calls).toEqual(["npm ci", "build", "apt-get bubblewrap"]);
});

test.each([
  ["downloads a browser", { has: ["bwrap"] }, ["playwright install"]],
  [
    "as root, adds the libraries that a download lacks",
    { has: ["bwrap"], uid: 0, env: { DOWNLOAD: "lacks libraries" } },
    ["playwright install", "playwright install-deps"],
  ],
  [
    "as root, falls back on the system's packages",
    { uid: 0, env: { DOWNLOAD: "fails" } },
    ["playwright install", "apt-get chromium", "apt-get bubblewrap"],
  ],
  [
    "can be told not to download",
    { has: ["bwrap"], uid: 0, env: { PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD: "1" } },
    ["apt-get chromium"],
  ],
])("set-up %s", async (_name, machine, calls) => {
  const result = await checkout(machine).script("setup.js", "--sandbox");
  expect(result).toMatchObject({ code: 0, stdout: "", calls: ["npm ci", "build", ...calls] });
});

test.each([
  [{ env: { DOWNLOAD: "fails" } }, "sudo apt-get install chromium"],
  [{ has: ["chromium"] }, "sudo apt-get install bubblewrap"],
  [{ uid: 0, env: { GATECREW_BROWSER: "/absent" } }, "GATECREW_BROWSER is /absent"],
])("on %j, one line says what to do", async (machine, words) => {
  const result = await checkout(machine).script("setup.js", "--sandbox");
  expect(result).toMatchObject({ code: 4, lastLine: expect.stringContaining(words) });
  expect(result.calls.join()).not.toContain("apt-get");
});

test("through npm itself: clean stdout, the typed folder, no npm traces, and one Ctrl-C", async () => {
  const { root, start, script } = checkout();
  await script("start.js", "check");
  const cwd = folder();
  const env = { HOME: root, PATH: process.env.PATH, npm_config_update_notifier: "false" };
  const npm = start(["npm", "--prefix", root, "start", "--", "wait", "two words"], { cwd, env });
  const printed = text(npm.stdout);
  await once(npm.stderr, "data");
  npm.kill("SIGINT");
  expect(await once(npm, "close")).toEqual([130, null]);
  const [document, last] = (await printed).trim().split("\n");
  const seen = JSON.parse(document);
  expect(seen).toMatchObject({ args: ["wait", "two words"], cwd, env: { PATH: env.PATH } });
  expect(seen.env).not.toHaveProperty("npm_package_name");
  expect(last).toBe("cleaned up");
});
