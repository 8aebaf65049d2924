// Rolldown plug-ins that spare the program work which it would do at every start.

/**
 * A bundler keeps every constant that a call makes, in case the call has an effect. In src/ none
 * has, so this lets it drop the schemas, patterns and check types that a command never uses.
 */
export const pureConstants = {
  name: "pure-constants",
  transform: {
    filter: { id: { include: /\.ts$/, exclude: /node_modules/ } },
    handler(code) {
      const values = this.parse(code, { lang: "ts" })
        .body.flatMap((statement) => (statement.declaration ?? statement).declarations ?? [])
        .map(({ init }) => init)
        .filter((value) => ["CallExpression", "NewExpression"].includes(value?.type));
      return values.reduceRight(
        (text, { start, end }) =>
          `${text.slice(0, start)}/* @__PURE__ */ (() => ${text.slice(start, end)})()${text.slice(end)}`,
        code,
      );
    },
  },
};

/** What Effect asks of its surroundings, by module, and an answer that always holds. */
const probes = [
  // Making a stack trace counts the lines of the whole script. Without one, Effect plays safe.
  ["Utils.js", "new Error().stack", '""'],
  // The global loads ten of Node's modules. Without it, the clock counts from `Date.now()`.
  ["internal/clock.js", 'typeof performance === "undefined"', "true"],
  // Nothing reads the metrics that each fiber would add to as it starts and ends.
  ["internal/fiberRuntime.js", "runtimeFlags_.runtimeMetrics(runtimeFlags0)", "false"],
  ["internal/fiberRuntime.js", "runtimeFlags_.runtimeMetrics(this.currentRuntimeFlags)", "false"],
];

export const answeredProbes = probes.map(([file, question, answer]) => ({
  name: `answered-probe:${file}`,
  transform: {
    filter: { id: `**/node_modules/effect/dist/esm/${file}` },
    handler(code) {
      if (!code.includes(question)) this.error(`Effect's ${file} no longer has \`${question}\`.`);
      return code.replace(question, answer);
    },
  },
}));

/** Loads these of Node's modules when one of their functions is first called. */
export const lateModules = (...names) => ({
  name: "late-modules",
  resolveId: {
    filter: { id: new RegExp(`^node:(${names.join("|")})$`) },
    handler: (id) => `\0${id}`,
  },
  load: {
    filter: { id: /^\0node:/ },
    handler(id) {
      const name = id.slice(1);
      const module = process.getBuiltinModule(name);
      const forward = (key) =>
        `export const ${key} = (...all) => process.getBuiltinModule("${name}").${key}(...all);`;
      return Object.keys(module)
        .filter((key) => /^[a-z]/.test(key) && typeof module[key] === "function")
        .map(forward)
        .join("\n");
    },
  },
});
