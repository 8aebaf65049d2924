import { describe, expect, test } from "vitest";
import { check } from "../../support/gate.ts";

const lines = ({ failures }) => failures.map(({ location }) => location);

describe("code", () => {
  const api = "export const save = (user: { name: string }): { id: number } => ({ id: 1 });";
  const script = (ui) =>
    check("interface", { declares: "api.ts", uses: "*.js" }, { "api.ts": api, "ui.js": ui });

  test("JavaScript that fits passes, whatever else a type checker would say of it", async () => {
    const ui = `import { save } from "./api"; import "some-package";
      document.body.value = save({ name: "a" }).id;`;
    expect((await script(ui)).verdict).toBe("PASS");
  });

  test("wrong names, arguments, fields and files are each named, and cannot be silenced", async () => {
    const ui = `import { save, load } from "./api";
      save({ title: "a" });
      save({ name: "a" }).key;
      import { other } from "./apis"; // @ts-ignore`;
    const found = lines(await script(ui));
    expect(found).toEqual(["ui.js:1", "ui.js:2", "ui.js:3", "ui.js:4", "ui.js:4"]);
  });

  test("code that never uses the declarations does not pass for agreeing", async () => {
    expect((await script("export const a = 1;")).reason).toContain("Found nothing");
  });

  const python = (main) =>
    check(
      "interface",
      { declares: "app/api.py", uses: "app/main.py" },
      {
        "app/api.py":
          "LIMIT = 3\ndef save(name, *, force=False): ...\nclass Db:\n def __init__(self, url): ...",
        "app/main.py": main,
      },
    );

  test("Python's imports, attributes and calls are compared without being run", async () => {
    const right =
      "from . import api\nfrom app.api import Db\napi.save('a', force=api.LIMIT)\nDb('u')";
    expect((await python(right)).verdict).toBe("PASS");
    const wrong =
      "from .api import save, load, Db\nimport app.api as a\na.MAX\nsave('a', True)\nDb()";
    expect(lines(await python(wrong)).sort()).toEqual(
      [1, 3, 4, 5].map((it) => `app/main.py:${it}`),
    );
  });
});

test("HTTP calls are compared with an OpenAPI document, by method and route", async () => {
  const files = {
    "api.yaml":
      "servers: [{ url: /v1 }]\npaths:\n  /users: { post: {} }\n  /users/{id}: { get: {} }",
    "ui.js": [
      // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the source under test
      "fetch(`${base}/v1/users/${id}?full=1`); client.get('/users/' + id);",
      "fetch('/users', { body: JSON.stringify(a), method: 'post' });",
      "fetch('/users');",
      "client.post('/user');",
    ].join("\n"),
  };
  const result = await check(
    "interface",
    { kind: "routes", declares: "api.yaml", uses: "ui.js" },
    files,
  );
  expect(lines(result)).toEqual(["ui.js:3", "ui.js:4"]);
  expect(result.failures[1].hint).toBe('Did you mean "POST /users"?');
});

test.each([
  [{ declares: "events.json", at: "events" }],
  [{ declares: "events.go", declared_as: '= "(\\w+)"' }],
])("names in any language are compared with %o", async (declared) => {
  const files = {
    "events.json": '{ "events": { "saved": 1 } }',
    "events.go": 'const Saved = "saved"',
    "main.rb": 'on("saved")\non("save")',
  };
  const params = { kind: "names", uses: "main.rb", used_as: 'on\\("(\\w+)"', ...declared };
  expect(lines(await check("interface", params, files))).toEqual(["main.rb:2"]);
});

describe("data", () => {
  const given = {
    type: "object",
    required: ["id", "tags"],
    properties: {
      id: { type: "integer", minimum: 1 },
      note: { type: ["string", "null"] },
      tags: { type: "array", items: { enum: ["a", "b"] } },
      parent: { $ref: "#" },
    },
  };

  test.each([
    ["PASS", given],
    ["PASS", { required: ["id"], properties: { id: { type: "number", minimum: 0 } } }],
    ["PASS", { properties: { id: { anyOf: [{ type: "string" }, { type: "integer" }] } } }],
    ["REJECT", { required: ["note"] }],
    ["REJECT", { properties: { note: { type: "string" } } }],
    ["REJECT", { properties: { id: { maximum: 9 } } }],
    ["REJECT", { properties: { tags: { items: { enum: ["a"] } } } }],
    ["REJECT", { properties: { parent: { required: ["name"] } } }],
    ["REJECT", { properties: { id: {} }, additionalProperties: false }],
    ["REJECT", { name: "no schema" }],
  ])("%s for a consumer that expects %j", async (verdict, wanted) => {
    const files = { "out.json": JSON.stringify(given), "in.json": JSON.stringify(wanted) };
    const params = { kind: "data", declares: "out.json", uses: "in.json" };
    expect((await check("interface", params, files)).verdict).toBe(verdict);
  });
});

test("what CommonJS assigns to its export is declared, and nothing else", async () => {
  const files = {
    "a.js": "module.exports = a;\nmodule.exports.b = b;\nfunction a() {}\nfunction b() {}\n",
    "use.js": 'const a = require("./a.js");\na.b();\na.c();\n',
  };
  const { failures } = await check("interface", { declares: "a.js", uses: "use.js" }, files);
  expect(failures.map(({ location }) => location)).toEqual(["use.js:3"]);
});
