// What all three wire formats have in common.
import { createHash } from "node:crypto";
import { Ajv2020 } from "ajv/dist/2020.js";

const ajv = new Ajv2020();

export function demand(holds, rule) {
  if (!holds) throw new Error(rule);
}

export function onlyKeys(object, allowed) {
  for (const key of Object.keys(object)) demand(allowed.includes(key), `Unknown parameter ${key}`);
}

export const isObject = (value) => value?.constructor === Object;

export function toolName(name, schema) {
  demand(/^[\w-]{1,64}$/.test(name), `Bad tool name ${name}`);
  demand(schema.type === "object" && !schema.anyOf, `${name}: the schema must be of an object`);
  demand(ajv.validateSchema(schema), `${name}: the schema is not JSON Schema 2020-12`);
  return name;
}

export function picture(mediaType, base64) {
  const bytes = Buffer.from(base64, "base64");
  const start = { "image/png": "89504e47", "image/jpeg": "ffd8ff" }[mediaType];
  demand(bytes.toString("hex").startsWith(start), "The picture is not of its stated type");
  return bytes;
}

export const pictureAt = (url) => picture(...url.match(/^data:(.*?);base64,(.*)$/).slice(1));

export function parsedArguments(text) {
  const input = JSON.parse(text);
  demand(isObject(input), "Arguments must be a JSON object");
  return input;
}

export const message = (role, parts = {}) => ({
  role,
  text: "",
  calls: [],
  results: [],
  pictures: [],
  ...parts,
});

export const signatureOf = (prefix) =>
  createHash("sha256")
    .update(JSON.stringify(prefix, (key, value) => (key === "cache_control" ? undefined : value)))
    .digest("hex");

/** Text as a stream delivers it: in a few pieces. */
export function pieces(text) {
  const characters = [...text];
  const size = Math.ceil(characters.length / 3);
  return [0, 1, 2].map((n) => characters.slice(n * size, (n + 1) * size).join("")).filter(Boolean);
}

export const namedEvent = (data) => `event: ${data.type}\ndata: ${JSON.stringify(data)}\n\n`;
