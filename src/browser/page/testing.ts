/** Tests a condition against what the game shows, and says how it differs. */
import type { CameraCondition, Condition, Facts, Matcher, ObjectCondition } from "../conditions.ts";
import type { Looks, Mismatch, ObjectView, State } from "../page-api.ts";
import { askedView } from "./asked-view.ts";
import { isShaking, leadingScene, type Stances, stanceOf, stancesOf } from "./cameras.ts";
import { viewWithLooks } from "./looks.ts";
import { listOf, looksBack, matcherText, matches, textMatcher } from "./matching.ts";
import { type Bearings, bearingsOf } from "./parallax.ts";
import { listed, plainRecord, shown, valueAt } from "./plain.ts";
import { nameMatcher, type Sight } from "./sight.ts";
import type { Witness } from "./witness.ts";

/** The moment that changes are measured from. */
export interface Baseline {
  readonly state: State;
  readonly objects: ReadonlyMap<number, ObjectView & Looks>;
  readonly cameras: Stances;
  readonly bearings: Bearings;
  readonly soundsPlayed: number;
}

export interface Moment {
  readonly sight: Sight;
  readonly baseline: Baseline;
  readonly sounds: ReadonlyArray<string>;
  readonly witness: Witness;
}

/** Words are costly and wanted only at the end, while a test may run on every frame. */
type Difference = (() => { readonly expected: string; readonly actual: string }) | undefined;

export const noBaseline: Baseline = {
  state: {},
  objects: new Map(),
  cameras: new Map(),
  bearings: { cameras: new Map(), anchors: new Map() },
  soundsPlayed: 0,
};

export const baselineOf = (sight: Sight, soundsPlayed: number): Baseline => ({
  state: plainRecord(sight.state),
  objects: new Map(
    sight.things.filter(({ name }) => name).map((thing) => [thing.id, viewWithLooks(thing)]),
  ),
  cameras: stancesOf(sight),
  bearings: bearingsOf(sight),
  soundsPlayed,
});

type Wanted = ReadonlyArray<readonly [path: string, matcher: Matcher]>;

const wantedOf = (fields: Readonly<Record<string, Matcher | undefined>>, prefix = ""): Wanted =>
  Object.entries(fields).flatMap(([key, matcher]) =>
    matcher === undefined ? [] : [[prefix + key, matcher] as const],
  );

const allMatch = (wanted: Wanted, now: object, before: object | undefined): boolean =>
  wanted.every(([path, matcher]) =>
    matches(matcher, valueAt({ ...now }, path), before && valueAt({ ...before }, path)),
  );

const wantedText = (wanted: Wanted): string =>
  wanted.map(([path, matcher]) => `${path} ${matcherText(matcher)}`).join(", ");

const actualText = (wanted: Wanted, now: object, before: object | undefined): string =>
  wanted
    .map(([path, matcher]) => {
      const was = looksBack(matcher) ? ` (was ${shown(valueAt({ ...before }, path))})` : "";
      return `${path} ${shown(valueAt({ ...now }, path))}${was}`;
    })
    .join(", ");

const testObjects = (name: string, condition: ObjectCondition, moment: Moment): Difference => {
  const { count, visible, text: wording, ...rest } = condition;
  const { data, screen, flip, tile, parallax, ...properties } = rest;
  const [text, compared] = typeof wording === "string" ? [wording] : [undefined, wording];
  const wanted = [
    ...wantedOf({ ...properties, text: compared }),
    ...Object.entries({ screen, flip, tile, parallax, data }).flatMap(([key, fields]) =>
      fields ? wantedOf(fields, `${key}.`) : [],
    ),
  ];
  const earlier = moment.baseline.objects;
  const reads = text === undefined ? () => true : textMatcher(text);
  // Else every object that is made after the baseline would count as changed.
  const needsPast = wanted.some(([, matcher]) => looksBack(matcher));
  const isTooNew = (view: ObjectView) => needsPast && !earlier.has(view.id);
  const fits = (view: ObjectView) =>
    !isTooNew(view) &&
    allMatch(wanted, view, earlier.get(view.id)) &&
    reads(view.text) &&
    (visible === undefined || view.visible);
  const views = moment.sight.named(name).map((thing) => askedView(thing, condition, moment));
  const found = views.filter(fits).length;
  const isNamed = nameMatcher(name);
  const countBefore = () =>
    [...earlier.values()].filter((old) => isNamed(old.name) && fits(old)).length;
  const isCounted = count === undefined || matches(count, found, looksBack(count) && countBefore());
  const isPresent = visible === false ? found === 0 : count !== undefined || found > 0;
  if (isCounted && isPresent) return undefined;
  return () => {
    const traits = [
      wantedText(wanted),
      text && `text ${shown(text)}`,
      visible !== undefined && "on screen",
    ];
    const such = traits.some(Boolean) ? ` (${traits.filter(Boolean).join(", ")})` : "";
    if (count !== undefined && !isCounted) {
      const was = looksBack(count) ? ` (was ${countBefore()})` : "";
      return {
        expected: `count of "${name}"${such} ${matcherText(count)}`,
        actual: `count ${found}${was}`,
      };
    }
    const each = views.map((view) =>
      [
        isTooNew(view)
          ? "not shown at the baseline, so nothing of it has changed: `mark` once it is there"
          : actualText(wanted, view, earlier.get(view.id)),
        view.remark,
        text && `text ${shown(view.text)}`,
        visible !== undefined && (view.visible ? "on screen" : "off screen"),
      ]
        .filter(Boolean)
        .join(", "),
    );
    return {
      expected: `${visible === false ? "no" : "an"} object "${name}"${such}`,
      actual: views.length > 0 ? each.slice(0, 4).join("; ") : namesText(moment.sight, name),
    };
  };
};

const testCamera = (condition: CameraCondition, { sight, baseline }: Moment): Difference => {
  const { scene: key, ...properties } = condition;
  const wanted = wantedOf(properties);
  const expected = () => `camera ${key === undefined ? "" : `of ${key} `}${wantedText(wanted)}`;
  const scene =
    key === undefined
      ? leadingScene(sight, baseline.cameras)
      : sight.liveScenes.find(({ sys }) => sys.settings.key === key);
  if (scene === undefined) {
    return () => ({ expected: expected(), actual: `running: ${listed(sight.sceneKeys)}` });
  }
  const now = { ...stanceOf(scene), shaking: isShaking(sight, key) };
  const before = baseline.cameras.get(scene);
  if (allMatch(wanted, now, before)) return undefined;
  return () => ({
    expected: expected(),
    actual: `${actualText(wanted, now, before)} in ${scene.sys.settings.key}`,
  });
};

export const namesText = ({ things }: Sight, name: string): string => {
  const names = new Set(things.flatMap((thing) => thing.name || []));
  return `no object named "${name}" is shown. Names: ${listed([...names], 30)}`;
};

export const textsText = ({ texts }: Sight): string =>
  `texts: ${listed(texts.map(({ text }) => shown(text)))}`;

function* differences(facts: Facts, moment: Moment): Generator<Difference> {
  const { sight, baseline } = moment;
  for (const key of listOf(facts.scene)) {
    if (sight.sceneKeys.includes(key)) continue;
    yield () => ({ expected: `scene ${key}`, actual: `running: ${listed(sight.sceneKeys)}` });
  }
  for (const [path, matcher] of wantedOf(facts.state ?? {})) {
    if (matches(matcher, valueAt(sight.state, path), valueAt(baseline.state, path))) continue;
    const one = [[path, matcher]] as const;
    yield () => ({
      expected: wantedText(one),
      actual: actualText(one, sight.state, baseline.state),
    });
  }
  for (const wanted of listOf(facts.text)) {
    const reads = textMatcher(wanted);
    if (sight.texts.some(({ text }) => reads(text))) continue;
    yield () => ({ expected: `text ${shown(wanted)}`, actual: textsText(sight) });
  }
  for (const [name, condition] of Object.entries(facts.objects ?? {})) {
    yield testObjects(name, condition, moment);
  }
  for (const key of listOf(facts.sound)) {
    const played = moment.sounds.slice(baseline.soundsPlayed);
    if (played.some(nameMatcher(key))) continue;
    yield () => ({ expected: `sound "${key}"`, actual: `played: ${listed([...new Set(played)])}` });
  }
  const unmet = moment.witness.unmet(facts);
  if (unmet !== undefined) yield () => unmet.difference;
  const muted = sight.game.sound?.mute === true;
  if (facts.muted !== undefined && facts.muted !== muted) {
    yield () => ({ expected: `muted ${facts.muted}`, actual: `muted ${muted}` });
  }
  if (facts.camera !== undefined) yield testCamera(facts.camera, moment);
}

const firstDifference = (facts: Facts, moment: Moment): Difference => {
  for (const difference of differences(facts, moment)) if (difference) return difference;
  return undefined;
};

const differenceOf = (condition: Condition, moment: Moment): Difference => {
  moment.witness.attend([condition]);
  const plainly = firstDifference(condition, moment);
  if (plainly !== undefined) return plainly;
  const forbidden = listOf(condition.not).find((facts) => !firstDifference(facts, moment));
  if (forbidden) {
    return () => ({
      expected: `not ${shown(forbidden)}`,
      actual: ["it holds", ...moment.witness.accountsOf(forbidden)].join("; "),
    });
  }
  const options = (condition.any ?? []).map((facts) => firstDifference(facts, moment));
  if (options.length === 0 || options.includes(undefined)) return undefined;
  return () => {
    const parts = options.flatMap((option) => option?.() ?? []);
    return {
      expected: parts.map(({ expected }) => expected).join(" or "),
      actual: [...new Set(parts.map(({ actual }) => actual))].join("; "),
    };
  };
};

export const holds = (condition: Condition, moment: Moment): boolean =>
  differenceOf(condition, moment) === undefined;

export const mismatchOf = (
  condition: Condition,
  moment: Moment,
  reason: string,
): Mismatch | undefined => {
  const difference = differenceOf(condition, moment);
  return difference && { reason, ...difference() };
};
