// The faults that can be planted in a Gatecrew game, and a seeded sample of them.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "@babel/parser";

const hash = (...parts) => createHash("sha256").update(parts.join("\0")).digest("hex").slice(0, 8);

function* walk(node, parents = []) {
  yield [node, parents];
  for (const child of Object.values(node).flat()) {
    if (typeof child?.type === "string") yield* walk(child, [...parents, node]);
  }
}

const statementCalling = (names) => (node) =>
  node.type === "ExpressionStatement" &&
  node.expression.type === "CallExpression" &&
  names.test(node.expression.callee.property?.name ?? "") &&
  "{}";

const isNamedConstant = (parents) =>
  parents.some(({ type }) => type === "VariableDeclaration") &&
  !parents.some(({ type }) => /Function|Class|Type/.test(type));

/** Phaser's colliders, and the names under which games test for contact themselves. */
const contact =
  /^([\w.]+\.(collider|overlap|blocks)|this\.crash|touches|touching|isOver[A-Z]\w*)\(/;

/** Each gives the text that replaces a node, or nothing where it does not apply. */
const operators = {
  "flipped condition": (node, { parents, text }) =>
    /^(If|Conditional)/.test(parents.at(-1)?.type) && parents.at(-1).test === node && `!(${text})`,
  "changed constant": (node, { parents, text }) =>
    node.type === "NumericLiteral" &&
    !text.startsWith("0x") &&
    isNamedConstant(parents) &&
    String(node.value * 2 || 1),
  "dropped handler": statementCalling(/^(on|once|delayedCall|addEvent)$/),
  // The call stays in the text, so that the type check finds nothing unused.
  "dropped collider": (node, { text }) =>
    node.type === "CallExpression" && contact.test(text) && `(false && ${text})`,
  "frozen HUD": statementCalling(/^(setText|setValue)$/),
  "swapped asset": (node, { parents, manifest }) => {
    if (node.type !== "StringLiteral" || /Type|Import/.test(parents.at(-1).type)) return undefined;
    const keys = [manifest.images, manifest.sounds]
      .map(Object.keys)
      .find((all) => all.includes(node.value));
    const other = keys?.[(keys.indexOf(node.value) + 1) % keys.length];
    return other !== undefined && other !== node.value && JSON.stringify(other);
  },
};

function* codeMutants(game, path, manifest) {
  const source = readFileSync(join(game, path), "utf8");
  const { program } = parse(source, {
    sourceType: "module",
    plugins: ["typescript"],
    attachComment: false,
  });
  for (const [node, parents] of walk(program)) {
    const text = source.slice(node.start, node.end);
    for (const [kind, operate] of Object.entries(operators)) {
      const replacement = operate(node, { parents, text, manifest });
      if (!replacement) continue;
      const { line, column } = node.loc.start;
      yield {
        kind,
        path,
        at: `${path}:${line}:${column + 1}`,
        change: `${text} -> ${replacement}`.replace(/\s+/g, " "),
        content: () => source.slice(0, node.start) + replacement + source.slice(node.end),
      };
    }
  }
}

/**
 * By kind, in an order that the seed decides. A mutant's `content` is its file's new text; with
 * none, the file is deleted. Its id holds as long as its file's text does.
 */
export function mutantsOf(game, seed) {
  const manifest = JSON.parse(readFileSync(join(game, "assets/manifest.json"), "utf8"));
  const code = readdirSync(join(game, "src"), { recursive: true })
    .filter((path) => /^(scenes|game)\/.*\.ts$/.test(path))
    .flatMap((path) => [...codeMutants(game, `src/${path}`, manifest)]);
  const missing = readdirSync(join(game, "assets/built"))
    .map((name) => `assets/built/${name}`)
    .map((path) => ({ kind: "missing asset", path, at: path, change: "deleted" }));
  const all = [...code, ...missing]
    .map((mutant) => ({ ...mutant, id: hash(mutant.at, mutant.change) }))
    .sort((a, b) => hash(seed, a.id).localeCompare(hash(seed, b.id)));
  const kinds = [...Object.keys(operators), "missing asset"];
  return new Map(kinds.map((kind) => [kind, all.filter((mutant) => mutant.kind === kind)]));
}
