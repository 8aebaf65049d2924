/** Reads YAML, and so JSON, within limits, and remembers on which line each part stands. */
import * as Either from "effect/Either";
import { CORE_SCHEMA, type LoadOptions, loadAll, type State, Type, YAMLException } from "js-yaml";
import { messageOf } from "./errors.ts";

export type Path = ReadonlyArray<string | number>;

export interface SyntaxFault {
  readonly message: string;
  readonly line?: number | undefined;
}

export interface Yaml {
  /** One value for each document. */
  readonly values: Array<unknown>;
  /** The line of the nearest existing node. A path starts with the number of its document. */
  readonly lineOf: (path: Path) => number;
}

const mostDepth = 100;
const mostRepeated = 1_000_000;
const tooDeep = `It is nested more than ${mostDepth} levels deep. Flatten it.`;

const merge = new Type("tag:yaml.org,2002:merge", { kind: "scalar", resolve: (it) => it === "<<" });
const ownSchema = CORE_SCHEMA.extend({ implicit: [merge] });

/** Other programs' files have tags of their own, such as `!Ref`. */
const foreignSchema = ownSchema.extend(
  (["scalar", "sequence", "mapping"] as const).map((kind) => new Type("", { kind, multi: true })),
);

class Refusal extends Error {
  readonly line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}

/** A node as the parser met it. Its size and depth are those with every alias written out. */
interface Node {
  readonly start: number;
  readonly line: number;
  readonly parts: Array<Node>;
  value: unknown;
  isKey: boolean;
  size: number;
  depth: number;
}

const nodeAt = (start: number, line: number): Node => {
  return { start, line, parts: [], value: undefined, isKey: false, size: 1, depth: 0 };
};

const isCollection = (value: unknown): value is object =>
  typeof value === "object" && value !== null;

/** Follows the parser, which shares what an alias repeats. Whoever reads the value pays for each. */
class Outline {
  readonly root = nodeAt(0, 1);
  readonly #open: Array<Node> = [this.root];
  readonly #collections = new Map<object, Node>();
  readonly #indexes = new Map<object, Map<string, Node>>();
  #repeated = 0;

  open({ position, line }: State): void {
    this.#open.push(nodeAt(position, line + 1));
  }

  close(state: State): void {
    const node = this.#open.pop() ?? this.root;
    const parent = this.#open.at(-1) ?? this.root;
    node.isKey = state.input[state.position] === ":";
    // A key is text as it was written: `1.10` is not `1.1`.
    if (node.isKey && state.kind === "scalar" && typeof state.result !== "string") {
      state.result = state.input.slice(node.start, state.position).trim().split(" ").at(-1);
    }
    node.value = state.result;
    const isAlias = !state.kind && node.parts.length === 0;
    // The parser first tries a value as the key of a mapping, and so reports it twice.
    const isEcho = node.parts[0]?.value === node.value;
    if (typeof node.value === "string" && !isEcho) node.size += node.value.length >> 6;
    if (isAlias) this.#repeat(node, state.line + 1);
    else if (isCollection(node.value) && !isEcho) {
      this.#collections.set(node.value, node);
      node.depth++;
    }
    if (node.depth > mostDepth) throw new Refusal(tooDeep, state.line + 1);
    parent.parts.push(node);
    parent.size += node.size;
    parent.depth = Math.max(parent.depth, node.depth);
  }

  #repeat(alias: Node, line: number): void {
    if (isCollection(alias.value)) {
      const target = this.#collections.get(alias.value);
      if (!target) throw new Refusal("An alias is inside the value that it stands for.", line);
      alias.size = target.size;
      alias.depth = target.depth;
    }
    if (alias.value !== null) this.#repeated += alias.size;
    if (this.#repeated <= mostRepeated) return;
    throw new Refusal("Its aliases repeat over a million values. Repeat less.", line);
  }

  /** The node that names a part: its key in a mapping, or the item itself in a list. */
  partOf(whole: object, key: string | number): Node | undefined {
    const parts = this.#collections.get(whole)?.parts ?? [];
    if (Array.isArray(whole)) return parts[Number(key)];
    const index =
      this.#indexes.get(whole) ??
      new Map(parts.filter(({ isKey }) => isKey).map((part) => [String(part.value), part]));
    this.#indexes.set(whole, index);
    return index.get(`${key}`);
  }
}

const faultOf = (error: unknown): SyntaxFault => {
  if (error instanceof Refusal) return { message: error.message, line: error.line };
  if (!(error instanceof YAMLException)) return { message: messageOf(error) };
  const { reason, mark } = error;
  return { message: reason.includes("maxDepth") ? tooDeep : reason, line: mark && mark.line + 1 };
};

const read = (source: string, isOwn: boolean): Yaml => {
  const outline = new Outline();
  const options: LoadOptions & { maxDepth: number; maxTotalMergeKeys: number } = {
    schema: isOwn ? ownSchema : foreignSchema,
    // The parser counts in its own way. This only keeps it within the stack.
    maxDepth: 2 * mostDepth,
    maxTotalMergeKeys: 2 * mostRepeated,
    listener: (event, state) => {
      if (event === "close") return outline.close(state);
      if (isOwn && state.input.startsWith("{{", state.position - 1)) {
        throw new Refusal("A value that starts with {{ needs quotes around it.", state.line + 1);
      }
      return outline.open(state);
    },
  };
  const values = loadAll(source, null, options);
  const lineOf = ([document, ...keys]: Path): number => {
    let value = values[Number(document)];
    let line = document === 0 ? 1 : (outline.root.parts[Number(document)]?.line ?? 1);
    for (const key of keys) {
      if (!isCollection(value)) break;
      line = outline.partOf(value, key)?.line ?? line;
      value = Reflect.get(value, key);
    }
    return line;
  };
  return { values, lineOf };
};

/** A file that is written for Gatecrew is its `own`, and has no tags but YAML's. */
export const readYaml = (
  source: string,
  whose: "own" | "foreign",
): Either.Either<Yaml, SyntaxFault> =>
  Either.try({ try: () => read(source, whose === "own"), catch: faultOf });
