/** Judges one platform's post, and its visual brief. */
import * as Either from "effect/Either";
import type { CheckOutcome } from "../gates/check-type.ts";
import { missingTerms } from "../gates/checks/terms.ts";
import { type Checked, faultAt, readDocument } from "../gates/work-files.ts";
import { nearest } from "../protocol/document.ts";
import type { Finding } from "../protocol/verdict.ts";
import { forbiddenClaims, languageFaults, publishedFaults } from "./claims.ts";
import {
  type Ground,
  keywordsPath,
  type Limit,
  type Platform,
  partsOf,
  postPath,
  readGround,
  readPlain,
  requiredKeywords,
  rulesPath,
  Visual,
  visualPath,
} from "./files.ts";
import { countingRules, lengthOf, withoutLinks } from "./length.ts";

/** Far over every limit. Measuring more would only take long. */
const mostCharacters = 100_000;

const platformOf = ({ rules }: Ground, key: string): Checked<Platform> =>
  Either.fromNullable(
    rules.platforms.find((platform) => platform.key === key),
    () => [faultAt(rulesPath, `It lists no platform "${key}".`)],
  );

const lengthFaults = (at: string, part: string, text: string, rule: Limit): Array<Finding> => {
  const length = lengthOf(text, rule.counting);
  if (text === "") return [faultAt(at, `The ${part} is empty.`)];
  if (length <= rule.limit) return [];
  const reason = `The ${part} is ${length - rule.limit} too long: ${length} of ${rule.limit}.`;
  return [faultAt(at, reason, `Shorten it. On this platform ${countingRules[rule.counting]}.`)];
};

const unpostable: ReadonlyArray<readonly [RegExp, string]> = [
  [
    /\*\*\S.*?\*\*|^#{1,6} .*|\[[^\]\n]+\]\([^)\n]*\)|`+[^`\n]*/m,
    "Markdown, which is shown as typed",
  ],
  [
    /\{\{.*?\}\}|[[<【][^\]>】\n]{0,12}(?:\b(?:link|url|insert|name|date|price)\b|链接)/i,
    "a placeholder",
  ],
  [/\b(?:TODO|TBD|TBC)\b|[Ll]orem ipsum|待定|待补充/, "a placeholder"],
  [/[^\P{Cc}\n\t]/u, "a control character"],
];

const formatFaults = (at: string, post: string, platform: Platform): Array<Finding> => {
  const { name, max_hashtags: most, closed_hashtags: isClosed } = platform;
  const words = withoutLinks(post);
  const tag = isClosed ? /#[^#\n]+#/g : /[#＃][\p{N}_]*\p{L}/gu;
  const tags = words.match(tag)?.length ?? 0;
  const isOpen = isClosed && words.replace(tag, "").includes("#");
  return [
    ...unpostable.flatMap(([pattern, what]) => {
      const found = pattern.exec(post)?.[0];
      const hint = "The file is pasted as it is: leave only the finished post in it.";
      return found === undefined ? [] : faultAt(at, `${JSON.stringify(found)} is ${what}.`, hint);
    }),
    ...(tags > most ? [faultAt(at, `It has ${tags} hashtags, and may have ${most}.`)] : []),
    ...(isOpen ? [faultAt(at, `On ${name} a topic has a # at each end.`)] : []),
  ];
};

const keywordFaults = (at: string, post: string, keywords: Array<string>): Array<Finding> => {
  const hint = `Choose none yourself: dispute ${keywordsPath}, and its owner supplies them.`;
  return keywords.length === 0
    ? [faultAt(at, "The list of required keywords is empty.", hint)]
    : missingTerms(withoutLinks(post), keywords).map((term) =>
        faultAt(at, `It lacks the keyword "${term}".`),
      );
};

export const judgePost = (root: string, key: string): Checked<CheckOutcome> =>
  Either.gen(function* () {
    const ground = yield* readGround(root);
    const platform = yield* platformOf(ground, key);
    const at = postPath(key);
    const post = yield* readPlain(root, at);
    if (post.length > mostCharacters) {
      return { failures: [faultAt(at, `The post is far over ${platform.limit} characters.`)] };
    }
    const { title = "", body } = partsOf(post, platform);
    const keywords = yield* requiredKeywords(root, ground.rules);
    const failures = [
      ...(platform.title ? lengthFaults(`${at}:1`, "title", title, platform.title) : []),
      ...lengthFaults(at, "post", body, platform),
      ...formatFaults(at, post, platform),
      ...keywordFaults(at, post, keywords),
      ...languageFaults(at, post, ground),
      ...publishedFaults(at, post, ground),
    ];
    const summary =
      `length ${lengthOf(body, platform.counting)} of ${platform.limit}; holds ${keywords.join(", ")}; ` +
      "no forbidden claim; every figure and link is the source's";
    return { failures, summary };
  });

/** All of a brief but what it says to avoid. */
export const visualText = ({ avoid, point, ...shown }: Visual): string =>
  Object.values(shown).join("\n\n");

export const judgeVisual = (root: string, key: string): Checked<CheckOutcome> =>
  Either.gen(function* () {
    const ground = yield* readGround(root);
    const { value, where } = yield* readDocument(Visual, root, visualPath(key));
    const ids = ground.facts.value.points.map(({ id }) => id);
    const unknown = `There is no selling point "${value.point}".${nearest(value.point, ids)}`;
    const failures = [
      ...(ids.includes(value.point) ? [] : [faultAt(where(["point"]), unknown)]),
      ...(["concept", "composition", "style"] as const).flatMap((field) =>
        forbiddenClaims(where([field]), value[field], ground.rules),
      ),
      ...(["text_on_image", "small_print", "alt_text"] as const).flatMap((field) =>
        publishedFaults(where([field]), value[field] ?? "", ground),
      ),
      ...languageFaults(where(["alt_text"]), value.alt_text, ground),
    ];
    return { failures };
  });
