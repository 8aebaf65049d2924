/** `game_visual`: no screen is blank, and each is set beside its mockup. */
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { lookup } from "mrmime";
import { folderFiles } from "../../../browser/site.ts";
import { type CheckType, defineCheck } from "../../../gates/check-type.ts";
import { counted } from "../../../protocol/counted.ts";
import { type Placed, screens } from "../../contracts/contracts.ts";
import type { Screen } from "../../contracts/layout.ts";
import { withBundledFonts } from "../../studio/art/mockups.ts";
import { faultAt } from "../../studio/files.ts";
import { withContract } from "../due.ts";
import { type Evidence, traceOf } from "../evidence.ts";
import { type Findings, merged, sceneBlame } from "../faults.ts";
import type { Game } from "../game.ts";
import { visitScreen } from "../screens.ts";
import type { Judging, Verifier } from "../verifier.ts";

interface Look extends Partial<Findings> {
  readonly picture?: string;
  readonly trace?: string;
  readonly likeness?: number;
  /** The screen beside its mockup, as a `data:` URL. */
  readonly pair?: string;
}

const percent = (share: number): string => `${Math.round(share * 100)}%`;

export const lookAt = (
  verifier: Verifier,
  game: Game,
  evidence: Evidence,
  screen: Placed<Screen>,
): Judging<Look> =>
  Effect.gen(function* () {
    const { name, mockup, at } = screen;
    const { run, failures } = yield* visitScreen(verifier, game, evidence, screen, {
      pictured: true,
    });
    const shot = run.lastPicture;
    if (run.value?.reading === undefined || shot === undefined) return { failures };
    const blame = sceneBlame(game, [screen.scene, run.end?.scene]);
    const shown = () => evidence.of(`screen ${name}`, run);
    if (run.endsBlank) {
      const blank = { reason: `Screen "${name}" is blank.`, location: at(), blame };
      return { failures: [...failures, { ...blank, evidence: shown() }] };
    }
    if (mockup === undefined)
      return { failures, picture: evidence.picture(`screen ${name}`, shot) };
    const bytes = Buffer.from(folderFiles(game.root)(mockup) ?? []);
    const png = mockup.endsWith(".svg") ? yield* withBundledFonts(bytes) : undefined;
    const url = `data:${lookup(png ? "png" : mockup)};base64,${(png ?? bytes).toString("base64")}`;
    const compared = yield* verifier.pool.develop((call) => call("compare", shot.url, url));
    if (compared === undefined) {
      const reason = `${mockup} is no SVG, PNG or JPEG that a browser can show.`;
      const unreadable = { ...faultAt(at("mockup"), reason), blame: { path: mockup } };
      return { failures: [...failures, { ...unreadable, evidence: shown() }] };
    }
    const picture = evidence.picture(`screen ${name} and mockup`, compared);
    const trace = evidence.trace(traceOf(`screen ${name}`, run));
    const likeness = (compared.colours + compared.composition) / 2;
    const unlike = {
      reason: `Screen "${name}" looks unlike its mockup.`,
      expected: `a likeness of at least ${percent(verifier.settings.likeness)}`,
      actual:
        `${percent(likeness)}: colours ${percent(compared.colours)}, ` +
        `light and dark ${percent(compared.composition)}`,
      location: at("mockup"),
      blame,
      evidence: [picture, trace],
    };
    const warnings = likeness < verifier.settings.likeness ? [unlike] : [];
    return { failures, picture, trace, likeness, warnings, pair: compared.url };
  });

export const visualCheck = (verifier: Verifier): CheckType =>
  defineCheck({
    type: "game_visual",
    params: Schema.Struct({}),
    cost: "slow",
    describe: () => `no screen of ${screens.path} is blank`,
    run: (_, context) =>
      verifier.judge(context, (game, evidence) =>
        withContract(game, screens, (items) =>
          Effect.map(
            Effect.forEach(items, (screen) => lookAt(verifier, game, evidence, screen), {
              concurrency: verifier.pool.lanes,
            }),
            (looks) => {
              const scores = looks.flatMap(({ likeness }) => likeness ?? []);
              const least =
                scores.length > 0
                  ? `, at least ${percent(Math.min(...scores))} like their mockups`
                  : "";
              return {
                ...merged(looks),
                summary: `${counted(items.length, "screen")} pictured${least}`,
                evidence: looks.flatMap(({ picture }) => picture ?? []),
              };
            },
          ),
        ),
      ),
  });
