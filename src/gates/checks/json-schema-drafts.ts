/** Picks the validator for a schema's draft. It is loaded only when a gate has such a check. */
import type { AnySchemaObject, Options } from "ajv";
import { Ajv2019 } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import draft6 from "ajv/dist/refs/json-schema-draft-06.json" with { type: "json" };
import draft7 from "ajv/dist/refs/json-schema-draft-07.json" with { type: "json" };
import { fullFormats } from "ajv-formats/dist/formats.js";

/** Drafts 6 to 2019-09 share one validator. Only 2020-12 has `prefixItems`. */
export const makeValidator = (schema: AnySchemaObject, options: Options): Ajv2019 | Ajv2020 => {
  const draft: unknown = schema.$schema;
  const settings = { ...options, formats: fullFormats };
  const isLatest = draft
    ? `${draft}`.includes("2020-12")
    : /"prefixItems"/.test(JSON.stringify(schema));
  if (isLatest) return new Ajv2020(settings);
  if (/draft-0[34]/.test(`${draft}`)) throw new Error("drafts before 6 are not supported");
  const ajv = new Ajv2019(settings);
  for (const older of [draft6, draft7])
    ajv.addMetaSchema(older, older.$id.replace("http:", "https:"));
  return ajv;
};
