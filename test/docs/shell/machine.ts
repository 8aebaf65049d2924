// A reader's machine: Gatecrew installed, stand-ins for the coding clients, and no key or login.
import { chmodSync, cpSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { parse, stringify } from "yaml";
import { findBrowser, playwrightsOwn } from "../../../src/browser/find-browser.ts";
import { packagePath } from "../../../src/workspace/package-root.ts";
import { shellWord } from "../../../src/workspace/printed-command.ts";
import { findProgram } from "../../../src/workspace/search-path.ts";
import { briskSettings } from "../../game/studio/scripted-studio.ts";
import { folder, textIn, writeFiles } from "../../support/folder.ts";

/** Nothing else of this machine is on the reader's PATH, so a real client is never found. */
const borrowed = "sh env cat true git npm bwrap redis-server".split(" ");

/**
 * The built package, with brisk defaults. A game's new folder has no gatecrew.yaml, and the
 * usual limits on real time would test the machine.
 */
function install() {
  const root = folder();
  for (const name of readdirSync(packagePath())) {
    if (["dist", "config", "package.json"].includes(name))
      cpSync(packagePath(name), join(root, name), { recursive: true });
    else symlinkSync(packagePath(name), join(root, name));
  }
  const defaults = parse(textIn(root, "config/defaults.yaml"));
  Object.assign(defaults.verify, parse(briskSettings["gatecrew.yaml"]).verify);
  writeFiles(root, { "config/defaults.yaml": stringify(defaults) });
  return join(root, "dist/gatecrew.js");
}

function programs() {
  const bin = folder();
  for (const name of borrowed) {
    const found = findProgram(name);
    if (found) symlinkSync(found, join(bin, name));
  }
  symlinkSync(process.execPath, join(bin, "node"));
  symlinkSync(install(), join(bin, "gatecrew"));

  const client = `exec node ${shellWord(packagePath("test/support/coding-agent.js"))}`;
  const browser = shellWord(findBrowser(playwrightsOwn()) ?? "chromium");
  const scripts = {
    claude: `${client} claude "$@"`,
    codex: `if [ "$1" = mcp ]; then echo []; else ${client} codex "$@"; fi`,
    // A browser's launcher is a script, which needs the system's tools.
    browser: `PATH=${shellWord(process.env.PATH)} exec ${browser} "$@"`,
  };
  for (const [name, script] of Object.entries(scripts)) {
    writeFiles(bin, { [name]: `#!/bin/sh\n${script}\n` });
    chmodSync(join(bin, name), 0o755);
  }
  return bin;
}

/** The whole environment of the reader's shell. */
export function machine() {
  const bin = programs();
  return {
    PATH: bin,
    HOME: folder({ ".gitconfig": "[user]\nname = Reader\nemail = reader@example.com\n" }),
    GATECREW_BROWSER: join(bin, "browser"),
    npm_config_update_notifier: "false",
  };
}
