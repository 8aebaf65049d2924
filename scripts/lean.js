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

/** What Effect asks of its surroundings as it loads, by module, and an answer that always holds. */
const probes = {
  // Making a stack trace counts the lines of the whole script. Without one, Effect plays safe.
  "Utils.js": ["new Error().stack", '""'],
  // The global loads ten of Node's modules. Without it, the clock counts from `Date.now()`.
  "internal/clock.js": ['typeof performance === "undefined"', "true"],
};

export const answeredProbes = Object.entries(probes).map(([file, [question, answer]]) => ({
  name: `answered-probe:${file}`,
  transform: {
    filter: { id: `**/node_modules/effect/dist/esm/${file}` },
    handler(code) {
      if (!code.includes(question)) this.error(`Effect's ${file} no longer has \`${question}\`.`);
      return code.replace(question, answer);
    },
  },
}));
