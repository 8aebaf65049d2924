/** Settles a run's platforms, keywords and forbidden claims from the user's inputs. */
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { dump } from "js-yaml";
import { Text } from "../gates/checks/params.ts";
import { forbiddenTerms, Term } from "../gates/checks/terms.ts";
import { type Checked, writeFile } from "../gates/work-files.ts";
import { nearest } from "../protocol/document.ts";
import { Platform, type Rules, readPlain, rulesPath, sourcePath } from "./files.ts";
import { scriptOf } from "./wording.ts";

const splitList = (text: string): Array<string> =>
  [...new Set(text.split(/(?<!\d),|,(?!\d{3})|[，、\r\n]/).map((item) => item.trim()))].filter(
    Boolean,
  );

const Given = Schema.Struct({
  chosen: Text,
  keywords: Text,
  forbidden: Text,
  allow: Text,
  /** By the source's script, else `other`. */
  usual: Schema.Record({ key: Schema.String, value: Text }),
  platforms: Schema.Array(Platform),
  claims: Schema.Array(Term),
  except: Schema.Array(Term),
});
type Given = typeof Given.Type;

const banOf = (given: Given): Pick<Rules, "forbidden" | "except"> => {
  const own = splitList(given.forbidden);
  // What the user forbids is not excused by an exception to the built-in list.
  const isExcused = (phrase: string): boolean =>
    forbiddenTerms(phrase, { forbidden: own, except: [] }).length === 0;
  return {
    forbidden: [...new Set([...own, ...given.claims])],
    except: [...splitList(given.allow), ...given.except.filter(isExcused)],
  };
};

const mistakeIn = (given: Given): string | undefined => {
  const keys = given.platforms.map(({ key }) => key);
  const named = [given.chosen, ...Object.values(given.usual)].join().toLowerCase();
  const unknown = splitList(named).find((key) => !keys.includes(key));
  if (unknown !== undefined) return `There is no platform "${unknown}".${nearest(unknown, keys)}`;
  const [clash] = forbiddenTerms(splitList(given.keywords).join(", "), banOf(given));
  return (
    clash &&
    `The keywords hold "${clash.term}", which is forbidden. Drop it, or list it in "allow".`
  );
};

export const RulesParams = Given.pipe(Schema.filter((given) => mistakeIn(given) ?? true));

export const writeRules = (root: string, given: Given): Checked<string> =>
  Either.map(readPlain(root, sourcePath), (source) => {
    const usual = given.usual[scriptOf(source)] ?? given.usual.other ?? "";
    const chosen = splitList(given.chosen.toLowerCase());
    const keys = chosen.length > 0 ? chosen : splitList(usual);
    const platforms = given.platforms.filter(({ key }) => keys.includes(key));
    const rules = { platforms, keywords: splitList(given.keywords), ...banOf(given) };
    writeFile(root, rulesPath, dump(rules, { lineWidth: -1 }));
    return `for ${platforms.map(({ name }) => name).join(", ")}`;
  });
