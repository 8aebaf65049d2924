import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { Copies } from "../../src/workspace/copies.ts";
import { removeFile, Store } from "../../src/workspace/store.ts";
import {
  changesBetween,
  entryAt,
  Scanner,
  treeDigest,
  withChanges,
} from "../../src/workspace/tree.ts";
import { folder, writeFiles } from "../support/folder.ts";

const paths = (tree) => [...tree.keys()].sort();

function setUp(files, declared = []) {
  const workspace = folder(files);
  const store = new Store(workspace);
  const copies = new Copies(workspace, store, declared);
  onTestFinished(() => copies.dispose());
  return { workspace, store, copies, scanner: new Scanner(workspace, declared) };
}

describe("a scan", () => {
  const files = {
    ".gitignore": "\uFEFFdist/\r\n*.log\r\n",
    "src/.gitignore": "!keep.log",
    "src/keep.log": "1",
    "src/a.log": "1",
    "dist/a.js": "1",
    "dist/a.map": "1",
    "node_modules/a/index.js": "1",
  };

  test("leaves out dependencies and what git ignores, unless it is declared", () => {
    const kept = [".gitignore", "src/.gitignore", "src/keep.log"];
    expect(paths(setUp(files).scanner.scan())).toEqual(kept);
    expect(paths(setUp(files, ["dist/*.js"]).scanner.scan())).toEqual(
      [...kept, "dist/a.js"].sort(),
    );
  });

  test("keeps a file that git tracks in spite of a rule", () => {
    const { workspace, scanner } = setUp(files);
    execFileSync("sh", ["-c", "git init -q && git add -f dist/a.map"], { cwd: workspace });
    expect(paths(scanner.scan()).filter((path) => path.startsWith("dist"))).toEqual(["dist/a.map"]);
  });

  test("of a repository's package follows that repository's rules, once it is committed", () => {
    const root = folder({
      ".gitignore": ".env\n/x/a/dist",
      "x/a/.env": "1",
      "x/a/dist/a": "1",
      "x/a/dist/b": "1",
    });
    const git = (script) => execFileSync("sh", ["-c", script], { cwd: root });
    const scanned = () => paths(new Scanner(join(root, "x/a")).scan());
    git("git init -q && git add -f x/a/dist/b");
    expect(scanned()).toHaveLength(3);
    git("git -c user.name=Test -c user.email=test@example.com commit -qm base");
    expect(scanned()).toEqual(["dist/b"]);
  });

  test("sees an edit that keeps the size and the modification time", () => {
    const { workspace, scanner } = setUp({ a: "1" });
    fs.utimesSync(join(workspace, "a"), 1000, 1000);
    const before = scanner.scan();
    writeFiles(workspace, { a: "2" });
    fs.utimesSync(join(workspace, "a"), 1000, 1000);
    expect(treeDigest(scanner.scan())).not.toBe(treeDigest(before));
  });
});

describe("a copy", () => {
  test("has a virtual environment that ignores itself", () => {
    const { copies, scanner } = setUp({ "venv/.gitignore": "*", "venv/pyvenv.cfg": "" });
    expect(copies.take(scanner.scan()).dependencies).toEqual(["venv"]);
  });

  test("cannot hide a change by editing .gitignore, and does not find the repository", () => {
    const { workspace, copies, scanner } = setUp({ ".gitignore": "*.log" });
    execFileSync("git", ["init", "-q"], { cwd: workspace });
    const copy = copies.take(scanner.scan());
    writeFiles(copy.directory, {
      ".gitignore": "*",
      "new/.gitignore": "*",
      "new/a": "1",
      "a.log": "1",
    });
    expect(paths(copy.scan())).toEqual([".gitignore", "new/.gitignore", "new/a"]);
    expect(spawnSync("git", ["rev-parse"], { cwd: copy.directory }).status).not.toBe(0);
    const status = execFileSync("git", ["status", "--short"], { cwd: workspace, encoding: "utf8" });
    expect(status).toBe("?? .gitignore\n");
  });

  test("holds nothing of its last user, and is never written through a link", () => {
    const outside = folder();
    const { copies, scanner } = setUp({
      ".gitignore": "*.log",
      "src/a": "1",
      b: "1",
      "node_modules/p/i.js": "real",
    });
    const tree = scanner.scan();
    const first = copies.take(tree);
    const script = `rm -r src b node_modules/p; ln -s ${outside} src; mkdir b node_modules/p`;
    execFileSync("sh", ["-c", `${script}; touch b/c x.log node_modules/p/i.js`], {
      cwd: first.directory,
    });
    first.release();
    const second = copies.take(tree);
    expect(second.directory).toBe(first.directory);
    expect(changesBetween(tree, second.scan())).toEqual([]);
    expect(fs.existsSync(join(second.directory, "x.log"))).toBe(false);
    expect(fs.readFileSync(join(second.directory, "node_modules/p/i.js"), "utf8")).toBe("real");
    expect(fs.readdirSync(outside)).toEqual([]);
  });

  test("at a path is refreshed in place, from the store", () => {
    const { workspace, store, copies, scanner } = setUp({ a: "1" });
    const at = join(workspace, ".gatecrew/staging/task");
    copies.take(scanner.scan(), at);
    const after = { digest: store.keepBytes("2"), kind: "executable" };
    const copy = copies.take(withChanges(scanner.scan(), [{ path: "a", after }]), at);
    expect(entryAt(at, "a")).toEqual(after);
    copy.release();
    expect(fs.existsSync(at)).toBe(false);
  });

  test("says which files the user changed before they could be copied", () => {
    const { workspace, copies, scanner } = setUp({ a: "1", b: "1" });
    const tree = scanner.scan();
    writeFiles(workspace, { a: "2" });
    expect(copies.take(tree).drifted).toEqual(["a"]);
  });

  test("is shared with no other pool, and a dead process's pool is swept away", () => {
    const { workspace, store, copies, scanner } = setUp({ a: "1" });
    const mine = copies.take(scanner.scan());
    mine.release();
    const pool = dirname(mine.directory);
    const dead = basename(pool).replace(`-${process.pid}-`, `-${spawnSync("true").pid}-`);
    writeFiles(dirname(pool), { [`${dead}/1/a`]: "1" });
    const other = new Copies(workspace, store, []);
    expect(other.take(scanner.scan()).directory).not.toBe(mine.directory);
    other.dispose();
    expect(fs.readdirSync(dirname(pool))).toEqual([basename(pool)]);
  });
});

describe("the store", () => {
  test("turns a file into a folder and back, given the changes in order", () => {
    const { workspace, store, scanner } = setUp({ a: "1" });
    for (const source of [folder({ "a/b/c": "2" }), folder({ a: "3" })]) {
      const wanted = new Scanner(source).scan();
      for (const { path, after } of changesBetween(scanner.scan(), wanted)) {
        if (after === undefined) removeFile(workspace, path);
        else {
          store.keep(source, path, after);
          store.place(after, workspace, path);
        }
      }
      expect(scanner.scan()).toEqual(wanted);
    }
  });

  test("keeps a replaced file's permissions, and never writes through a link", () => {
    const outside = folder({ a: "theirs" });
    const { workspace, store } = setUp({ private: "1" });
    fs.chmodSync(join(workspace, "private"), 0o600);
    fs.symlinkSync(outside, join(workspace, "away"));
    fs.symlinkSync(join(outside, "a"), join(workspace, "link"));
    const entry = { digest: store.keepBytes("ours"), kind: "file" };
    for (const path of ["private", "link"]) store.place(entry, workspace, path);
    for (const path of ["away/a", "../a"])
      expect(() => store.place(entry, workspace, path)).toThrow();
    expect(fs.statSync(join(workspace, "private")).mode & 0o777).toBe(0o600);
    expect(fs.readFileSync(join(outside, "a"), "utf8")).toBe("theirs");
  });

  test("refuses content that is not what its entry says", () => {
    const { workspace, store } = setUp({ a: "1" });
    const entry = entryAt(workspace, "a");
    writeFiles(workspace, { a: "2" });
    expect(() => store.keep(workspace, "a", entry)).toThrow("changed");
    expect(store.has(entry.digest)).toBe(false);
  });
});

test("a copy that was only read is brought to any other tree", () => {
  const workspace = folder({ "a/keep.txt": "keep", "a/old.txt": "old", swap: "file" });
  const copies = new Copies(workspace, new Store(workspace));
  onTestFinished(() => copies.dispose());
  const edits = [
    () => writeFiles(workspace, { "a/old.txt": "new", "b/c/added.txt": "added" }),
    () => fs.rmSync(join(workspace, "a/old.txt")),
    () => {
      fs.rmSync(join(workspace, "swap"));
      writeFiles(workspace, { "swap/inside.txt": "folder" });
    },
  ];
  for (const edit of [() => {}, ...edits]) {
    edit();
    const tree = new Scanner(workspace).scan();
    const copy = copies.take(tree);
    expect([copy.drifted, changesBetween(tree, copy.scan())]).toEqual([[], []]);
    copy.release("read");
  }
});
