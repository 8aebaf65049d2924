/** Merges the accepted pieces into the folder that a marketer posts from. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import * as Either from "effect/Either";
import { type Checked, writeFile } from "../gates/work-files.ts";
import {
  type Ground,
  Keywords,
  keywordsPath,
  type Platform,
  partsOf,
  postPath,
  Review,
  readGround,
  readPlain,
  readValue,
  requiredKeywords,
  reviewPath,
  Visual,
  visualPath,
} from "./files.ts";
import { lengthOf } from "./length.ts";
import { lineOf } from "./wording.ts";

const folder = "pack";

/** Keeps an agent's words from being read as Markdown. */
const inline = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/[\\`*_[\]<>|~]|&(?=#?\w+;)|^[#+-](?=[\s#-])|(?<=^\d+)[.)](?= )/g, "\\$&");

const list = (items: ReadonlyArray<string>): string => items.map((item) => `- ${item}`).join("\n");

const section = (title: string, body: string): string => body && `## ${title}\n\n${body}`;

const page = (...parts: ReadonlyArray<string>): string => `${parts.filter(Boolean).join("\n\n")}\n`;

const cited = (quotes: ReadonlyArray<string>, { source }: Ground): string =>
  quotes.map((quote) => `“${inline(quote)}” (line ${lineOf(quote, source)})`).join("; ");

const brief = (visual: Visual, platform: Platform, { facts }: Ground): string =>
  page(
    `# ${inline(facts.value.product)}: image for ${inline(platform.name)}`,
    `Size: ${inline(platform.image)}`,
    section(
      "Message",
      inline(facts.value.points.find(({ id }) => id === visual.point)?.claim ?? ""),
    ),
    section("Concept", inline(visual.concept)),
    section("Composition", inline(visual.composition)),
    section("Style", inline(visual.style)),
    section("Text on the image", inline(visual.text_on_image ?? "")),
    section("Small print", inline(visual.small_print ?? "")),
    section("Alt text", inline(visual.alt_text)),
    section("Avoid", list(visual.avoid.map(inline))),
  );

/** Writes one platform's files, and gives its row of the index. */
const packPlatform = (root: string, platform: Platform, ground: Ground): Checked<string> =>
  Either.gen(function* () {
    const { key, name, counting, limit, image } = platform;
    const { title, body } = partsOf(yield* readPlain(root, postPath(key)), platform);
    const visual = yield* readValue(Visual, root, visualPath(key));
    // No line break ends a post, as it would be pasted and counted too.
    const files = {
      ...(title && { "title.txt": title }),
      "post.txt": body,
      "image.md": brief(visual, platform, ground),
    };
    for (const [file, text] of Object.entries(files))
      writeFile(root, `${folder}/${key}/${file}`, text);
    const links = Object.keys(files).map((file) => `[${file}](${key}/${file})`);
    const length = `${lengthOf(body, counting)} of ${limit}`;
    return `| ${inline(name)} | ${links.join(", ")} | ${length} | ${inline(image)} |`;
  });

const evidence = ({ pieces }: Review, ground: Ground): string =>
  page(
    "# Claims and their sources",
    "A model listed these claims and judged that the source backs them. " +
      "Each quotation was then found in the source. This is no legal advice.",
    ...ground.rules.platforms.flatMap(({ key, name }) =>
      Object.entries({ post: postPath(key), image: visualPath(key) }).map(([kind, path]) => {
        const claims = pieces.filter(({ file }) => file === path).flatMap((piece) => piece.claims);
        const lines = claims.map(
          ({ says, quotes }) => `${inline(says)}\n  - ${cited(quotes, ground)}`,
        );
        return section(`${inline(name)}: ${kind}`, list(lines) || "It states no fact.");
      }),
    ),
  );

export const writePack = (root: string): Checked<string> =>
  Either.gen(function* () {
    const ground = yield* readGround(root);
    const { product, audience, voice, look, points, doubts } = ground.facts.value;
    const { optional, hashtags } = yield* readValue(Keywords, root, keywordsPath);
    const required = yield* requiredKeywords(root, ground.rules);
    const review = yield* readValue(Review, root, reviewPath);
    const labelled = (fields: Record<string, ReadonlyArray<string>>): string =>
      list(
        Object.entries(fields).flatMap(([label, items]) =>
          items.length === 0 ? [] : `${label}: ${inline(items.join(", "))}`,
        ),
      );
    rmSync(join(root, folder), { recursive: true, force: true });
    const rows = yield* Either.all(
      ground.rules.platforms.map((each) => packPlatform(root, each, ground)),
    );
    const open = [...doubts, ...review.doubts].map(({ question, quotes }) =>
      `${inline(question)} ${cited(quotes, ground)}`.trim(),
    );
    const index = page(
      `# ${inline(product)}: launch pack`,
      "Paste each post as it is, and give each image.md to a designer or an image model. " +
        "[claims.md](claims.md) has the source of each claim.",
      ["| Platform | Files | Length | Image |", "|---|---|---|---|", ...rows].join("\n"),
      section("Open questions about the source", list(open)),
      section("The reviewer's notes", list(review.notes.map(inline))),
      section(
        "Selling points",
        list(points.map(({ claim, quotes }) => `${inline(claim)}\n  - ${cited(quotes, ground)}`)),
      ),
      section(
        "Keywords",
        labelled({ "In every post": required, Further: optional, Hashtags: hashtags }),
      ),
      section("Direction", labelled({ Audience: [audience], Voice: [voice], Look: [look] })),
    );
    writeFile(root, `${folder}/README.md`, index);
    writeFile(root, `${folder}/claims.md`, evidence(review, ground));
    return `wrote ${folder}/README.md`;
  });
