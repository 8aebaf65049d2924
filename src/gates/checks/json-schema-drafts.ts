/** Picks the validator for a schema's draft. It is loaded only when a gate has such a check. */
import type { AnySchemaObject, Options } from "ajv";
import { Ajv2019 } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import draft6 from "ajv/dist/refs/json-schema-draft-06.json" with { type: "json" };
import draft7 from "ajv/dist/refs/json-schema-draft-07.json" with { type: "json" };
import { fullFormats } from "ajv-formats/dist/formats.js";

type Validator = Ajv2019 | Ajv2020;

/** Drafts 6 to 2019-09 share one validator. Only 2020-12 has `prefixItems`. */
const validatorFor = (isLatest: boolean, options: Options): Validator => {
  const settings = { ...options, formats: fullFormats };
  if (isLatest) return new Ajv2020(settings);
  const ajv = new Ajv2019(settings);
  for (const older of [draft6, draft7])
    ajv.addMetaSchema(older, older.$id.replace("http:", "https:"), false);
  return ajv;
};

/** Compiling a draft's own schema takes far longer than most schemas do, so it happens once. */
const examiners = new Map<boolean, Validator>();

export const makeValidator = (schema: AnySchemaObject, options: Options): Validator => {
  const draft: unknown = schema.$schema;
  if (/draft-0[34]/.test(`${draft}`)) throw new Error("drafts before 6 are not supported");
  const isLatest = draft
    ? `${draft}`.includes("2020-12")
    : /"prefixItems"/.test(JSON.stringify(schema));
  const examiner =
    examiners.get(isLatest) ?? validatorFor(isLatest, { allErrors: true, strict: false });
  examiners.set(isLatest, examiner);
  const ajv = validatorFor(isLatest, options);
  const byItself = ajv.validateSchema.bind(ajv);
  ajv.validateSchema = (each, throws) => {
    const named = typeof each === "object" ? each.$schema : undefined;
    const isDraft = named === undefined || examiner.getSchema(`${named}`) !== undefined;
    return isDraft ? examiner.validateSchema(each, throws) : byItself(each, throws);
  };
  return ajv;
};
