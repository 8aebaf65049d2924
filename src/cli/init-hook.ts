/** `gatecrew init --hook claude-code`: adds a Stop hook to the project's settings. */
import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { workspaceAt } from "../app/check-gate.ts";
import { gateFilesIn } from "../app/diagnose.ts";
import { readGateFile } from "../gates/gate.ts";
import { UsageError } from "../protocol/errors.ts";
import { onDisk } from "../workspace/disk.ts";
import { printedCommand, shellWord, shownPath } from "../workspace/printed-command.ts";
import { execute } from "./execute.ts";
import type { HookFlags } from "./flags/agents.ts";

/** Claude Code lets the agent stop when a hook runs out of time, so a slow gate needs room. */
const timeoutSeconds = 1800;

const Hook = Schema.Struct({ command: Schema.optional(Schema.String) });
const Group = Schema.Struct({ hooks: Schema.optional(Schema.Array(Hook)) });
const ClaudeSettings = Schema.Struct({
  hooks: Schema.optional(Schema.Struct({ Stop: Schema.optional(Schema.Array(Group)) })),
});
type ClaudeSettings = typeof ClaudeSettings.Type;

/** All that is not named above is kept, in its order. */
const decodeSettings = Schema.decodeEither(Schema.parseJson(ClaudeSettings), {
  onExcessProperty: "preserve",
  propertyOrder: "original",
});

const onlyGateIn = (workspace: string): Either.Either<string, UsageError> => {
  const [first, ...others] = gateFilesIn(workspace);
  if (first !== undefined && others.length === 0) return Either.right(first);
  const found =
    first === undefined
      ? `There is no gate file here. Write one with \`${printedCommand("init")}\``
      : `Choose one of ${[first, ...others].map(shownPath).join(", ")}`;
  const command = printedCommand("init", "--hook", "claude-code", "GATE_FILE");
  const message = `${found}, and name it: ${command}`;
  return Either.left(new UsageError({ message }));
};

const hookCommand = (gate: string, given: HookFlags): string => {
  const command = printedCommand(
    ...["hook", "claude-code", gate, "--retries", String(given.retries)],
    ...Object.entries(given.var ?? {}).flatMap(([name, value]) => ["--var", `${name}=${value}`]),
    ...(given.base === undefined ? [] : ["--base", given.base]),
    ...(given.sandbox === false ? ["--no-sandbox"] : []),
  );
  // A Gatecrew that does not know these flags exits 2, which would keep the agent going for ever.
  return `${command} --dir "\${CLAUDE_PROJECT_DIR:-.}" || exit 1`;
};

/** An earlier hook of Gatecrew's for the same gate makes way. */
const withHook = (settings: ClaudeSettings, gate: string, command: string): ClaudeSettings => {
  const isEarlier = (hook: typeof Hook.Type): boolean =>
    hook.command?.includes(` hook claude-code ${shellWord(gate)} --retries `) === true;
  const others = (settings.hooks?.Stop ?? []).flatMap((group) => {
    if (!group.hooks?.some(isEarlier)) return [group];
    const hooks = group.hooks.filter((hook) => !isEarlier(hook));
    return hooks.length === 0 ? [] : [{ ...group, hooks }];
  });
  const own = { hooks: [{ type: "command", command, timeout: timeoutSeconds }] };
  return { ...settings, hooks: { ...settings.hooks, Stop: [...others, own] } };
};

const addHook = Effect.fnUntraced(function* (file: string, gate: string, command: string) {
  const written = yield* onDisk(() =>
    existsSync(file) ? new TextDecoder().decode(readFileSync(file)) : "",
  );
  const settings = yield* Either.mapLeft(decodeSettings(written.trim() || "{}"), (error) => {
    const problem = error.message.split("\n").at(-1)?.replace(/^\W+/, "");
    const message = `${shownPath(file)} is not valid, and was left as it is: ${problem}`;
    return new UsageError({ message });
  });
  const indent = /^[ \t]+(?=")/m.exec(written)?.[0] ?? 2;
  const text = `${JSON.stringify(withHook(settings, gate, command), null, indent)}\n`;
  yield* onDisk(() => {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, written.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);
  });
});

export const initHook = (named: string | undefined, given: HookFlags): Promise<void> =>
  execute(given, (output) =>
    Effect.gen(function* () {
      const workspace = yield* workspaceAt(given.dir);
      const found =
        named === undefined
          ? yield* onlyGateIn(workspace)
          : ([resolve(named), resolve(workspace, named)].find(existsSync) ?? resolve(named));
      yield* readGateFile(found);
      const gate = relative(workspace, realpathSync(found)).replace(/^-/, "./-");
      const settings = join(workspace, ".claude", "settings.json");
      const command = hookCommand(gate, given);
      yield* addHook(settings, gate, command);
      output.line(
        `Added a Stop hook to ${shownPath(settings)}. Before Claude Code ends a turn, ${gate} ` +
          `runs, and its failures go back to the agent (--retries ${given.retries}).`,
      );
      output.document({ settings, gate, command });
      return 0;
    }),
  );
