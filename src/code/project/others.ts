/** The commands of a Makefile, a Cargo package and a Go module. */
import { byPurpose, type Files, namesFor, type Toolchain } from "./layout.ts";

export const makeToolchain = ({ paths, text }: Files): Toolchain | undefined => {
  const file = ["GNUmakefile", "makefile", "Makefile"].find((name) => paths.includes(name));
  if (file === undefined) return undefined;
  const targets = Array.from(
    text(file).matchAll(/^([\w-]+)\s*:(?![:=])/gm),
    ([, name = ""]) => name,
  );
  const commands = byPurpose((purpose) => {
    // A target that only rewrites files cannot fail.
    const fitting = namesFor(purpose, targets).filter(
      (it) => purpose !== "format" || /check/.test(it),
    );
    const target = fitting[0] ?? targets.find((it) => purpose === "test" && it === "check");
    return target && `make ${target}`;
  });
  return { name: "make", commands };
};

export const cargoToolchain = ({ paths, text }: Files): Toolchain | undefined => {
  if (!paths.includes("Cargo.toml")) return undefined;
  const mentions = (tool: RegExp): boolean =>
    paths
      .filter((path) => /^[^/]*\.toml$|^\.github\/workflows\//.test(path))
      .some((path) => tool.test(path) || tool.test(text(path)));
  const all = /^\[workspace\]/m.test(text("Cargo.toml")) ? " --workspace" : "";
  return {
    name: "Cargo",
    cache: "target",
    commands: {
      test: `cargo test --offline${all}`,
      lint: mentions(/clippy/) ? `cargo clippy --offline${all}` : undefined,
      format: mentions(/rustfmt|cargo fmt/) ? "cargo fmt --check" : undefined,
      types: `cargo check --offline --all-targets${all}`,
      performance: paths.some((it) => it.startsWith("benches/"))
        ? "cargo bench --offline"
        : undefined,
      audit: mentions(/cargo[ -]audit/) ? "cargo audit" : undefined,
    },
  };
};

export const goToolchain = ({ paths, text }: Files): Toolchain | undefined => {
  if (!paths.includes("go.mod")) return undefined;
  const testsHave = (pattern: RegExp): boolean =>
    paths.some((path) => path.endsWith("_test.go") && pattern.test(text(path)));
  const tagged = (tag: string): string | undefined =>
    testsHave(new RegExp(`^//go:build ${tag}$`, "m")) ? `go test -tags ${tag} ./...` : undefined;
  return {
    name: "Go",
    cache: "~/.cache/go-build",
    commands: {
      test: "go test ./...",
      lint: "go vet ./...",
      format: 'test -z "$(gofmt -l . | tee /dev/stderr)"',
      build: "go build ./...",
      integration: tagged("integration"),
      e2e: tagged("e2e"),
      performance: testsHave(/^func Benchmark/m) ? "go test -run '^$' -bench . ./..." : undefined,
    },
  };
};
