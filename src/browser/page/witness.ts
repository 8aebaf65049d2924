/** Counts what comes and goes between two steps. It looks only for what a condition has asked. */
import type { Condition, Facts, Matcher, Passing } from "../conditions.ts";
import type { Point } from "../page-api.ts";
import { listOf, matcherText, matches, normalText, textMatcher } from "./matching.ts";
import { listed, shown } from "./plain.ts";
import { aside } from "./random.ts";
import { nameMatcher, type Sight } from "./sight.ts";
import { makeSpotters, type Sighting } from "./sightings.ts";

const defaultRadius = 100;
const mostLabels = 200;

/** The keys of all the kinds together. */
interface Query {
  readonly text?: string;
  readonly exact?: boolean;
  readonly name?: string;
  readonly near?: string | Point;
  readonly radius?: number;
  readonly count?: Matcher;
}

type Asked = readonly [kind: Passing, query: Query];

const askedOf = (facts: Facts): Array<Asked> =>
  (["shown", "particles", "shake", "flash"] as const).flatMap((kind) =>
    listOf<string | Query>(facts[kind]).map(
      (query): Asked => [kind, typeof query === "string" ? { text: query } : query],
    ),
  );

const fitter = (query: Query): ((sighting: Sighting) => boolean) => {
  const { text, exact, name, near: _, radius: __, count: ___, ...traits } = query;
  const wanted = Object.entries<Matcher>(traits);
  const reads = text === undefined ? () => true : textMatcher(text);
  const isNamed = nameMatcher(name ?? "");
  return (sighting) =>
    wanted.every(([key, matcher]) => matches(matcher, sighting.traits[key])) &&
    reads(sighting.text) &&
    (!exact || normalText(sighting.text ?? "") === normalText(text ?? "")) &&
    (name === undefined || (sighting.names ?? []).some(isNamed));
};

const distanceText = (pixels: number): string =>
  pixels === Infinity ? "with no such object near" : `${Math.round(pixels)} px away`;

/** What one query has met since the baseline. */
class Tally {
  private count = 0;
  /** All that was seen of its kind, with the least distance from `near`. */
  private readonly seen = new Map<string, number>();
  /** Where `near` was before this frame, as a thing often bursts in the frame that removes it. */
  private earlier: ReadonlyArray<Point> = [];
  private readonly fits: (sighting: Sighting) => boolean;

  constructor(
    readonly kind: Passing,
    private readonly query: Query,
  ) {
    this.fits = fitter(query);
  }

  get isMet(): boolean {
    return matches(this.query.count ?? { min: 1 }, this.count);
  }

  get difference(): { expected: string; actual: string } {
    const { count, ...rest } = this.query;
    const labels = [...this.seen].map(([label, distance]) =>
      rest.near === undefined ? label : `${label} (${distanceText(distance)})`,
    );
    const such = `${this.kind} ${shown(rest)}`;
    const seen = `seen, latest first: ${listed(labels.reverse())}`;
    return count === undefined
      ? { expected: such, actual: seen }
      : {
          expected: `count of ${such} ${matcherText(count)}`,
          actual: `count ${this.count}; ${seen}`,
        };
  }

  add(sightings: ReadonlyArray<Sighting>, sight: Sight): void {
    const { near, radius = defaultRadius } = this.query;
    const anchors = [...this.earlier, ...this.locate(sight)];
    const distanceOf = ({ x, y }: Point) =>
      near === undefined ? 0 : Math.min(...anchors.map((at) => Math.hypot(at.x - x, at.y - y)));
    for (const sighting of sightings) {
      const distances = sighting.points.map(distanceOf);
      if (this.fits(sighting)) this.count += distances.filter((far) => far <= radius).length;
      const least = this.seen.get(sighting.label) ?? Infinity;
      this.seen.set(sighting.label, Math.min(least, distances[0] ?? least));
      if (this.seen.size > mostLabels) this.seen.delete(this.seen.keys().next().value ?? "");
    }
  }

  locate(sight: Sight): ReadonlyArray<Point> {
    const { near } = this.query;
    this.earlier = typeof near === "string" ? sight.named(near) : listOf(near);
    return this.earlier;
  }

  reset(): void {
    this.count = 0;
    this.seen.clear();
  }
}

export class Witness {
  private readonly tallies = new Map<string, Tally>();
  private readonly attended = new WeakSet<Condition>();
  private readonly spotters = makeSpotters();

  constructor(
    private readonly run: { readonly sight: Sight; readonly watchers: Set<() => void> },
  ) {}

  /** From now on, counts what the conditions ask about. */
  attend(conditions: ReadonlyArray<Condition>): void {
    const before = this.tallies.size;
    for (const condition of conditions) {
      if (this.attended.has(condition)) continue;
      this.attended.add(condition);
      const all = [condition, ...listOf(condition.not), ...listOf(condition.any)];
      for (const asked of all.flatMap(askedOf)) this.tallyOf(asked);
    }
    if (this.tallies.size === before) return;
    this.run.watchers.add(this.look);
    this.look();
  }

  /** The first that the facts ask for in vain. */
  unmet(facts: Facts): Tally | undefined {
    if (this.tallies.size === 0) return undefined;
    return askedOf(facts)
      .map((asked) => this.tallyOf(asked))
      .find(({ isMet }) => !isMet);
  }

  /** What was seen of each kind that the facts ask about. */
  accountsOf(facts: Facts): Array<string> {
    return askedOf(facts).map((asked) => this.tallyOf(asked).difference.actual);
  }

  /** What began before is dropped. A text that is still there counts again. */
  mark(): void {
    if (this.tallies.size === 0) return;
    this.look();
    for (const tally of this.tallies.values()) tally.reset();
    this.look();
  }

  /** Call when objects were moved between two frames. */
  relocate(): void {
    for (const tally of this.tallies.values()) tally.locate(this.run.sight);
  }

  private tallyOf(asked: Asked): Tally {
    const key = JSON.stringify(asked);
    const tally = this.tallies.get(key) ?? new Tally(...asked);
    this.tallies.set(key, tally);
    return tally;
  }

  private readonly look = (): void =>
    aside(() => {
      const { sight } = this.run;
      const found: Partial<Record<Passing, Array<Sighting>>> = {};
      for (const tally of this.tallies.values()) {
        const sightings = found[tally.kind] ?? this.spotters[tally.kind](sight);
        found[tally.kind] = sightings;
        tally.add(sightings, sight);
      }
    });
}
