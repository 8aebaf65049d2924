/** Shows art as a player will see it: at true size, beside the rest, on its scene's backdrops. */
import * as Effect from "effect/Effect";
import type { ImagePlan } from "../asset-plan.ts";
import type { Design } from "../design.ts";
import {
  type Cell,
  cellOf,
  dashedTag,
  gap,
  groundTag,
  movedTag,
  type Page,
  pagesOf,
  patchTag,
  type Size,
  type View,
} from "./layout.ts";
import { renderMockups } from "./mockups.ts";
import { imageTag, type Picture, svgOf } from "./raster.ts";

/** A planned image, with its first frame if it has been drawn. */
export interface Piece extends ImagePlan {
  readonly picture: Picture | undefined;
  /** The agent asked to see it. The others are there to compare it with. */
  readonly isWanted: boolean;
}

interface Stage {
  readonly scene: string;
  readonly backdrops: ReadonlyArray<Piece>;
  readonly cast: ReadonlyArray<Piece>;
}

/** One picture: a page of a scene's cast, on one stack of its backdrops. */
interface Shot extends Stage {
  readonly stack: ReadonlyArray<Piece>;
  readonly page: Page;
}

const mostShots = 6;
const longestSmallTile = 96;

const isBackdrop = ({ kind }: Piece): boolean => kind === "background";
const isDrawn = ({ picture }: Piece): boolean => picture !== undefined;
const isWanted = (piece: Piece): boolean => piece.isWanted;
const keysOf = (pieces: ReadonlyArray<Piece>): Array<string> => pieces.map(({ key }) => key);

/**
 * The plan names only the first scene to use an image. So the scene with the most images, which
 * comes first here, shows all but those of later scenes that have backdrops of their own.
 */
const stagesOf = (scenes: ReadonlyArray<string>, pieces: ReadonlyArray<Piece>): Array<Stage> => {
  const own = (scene: string) => pieces.filter((piece) => piece.scene === scene);
  const [main] = scenes.toSorted((a, b) => own(b).length - own(a).length);
  if (main === undefined) return [];
  const others = scenes.filter((scene) => scene !== main && own(scene).some(isBackdrop));
  const later = others.filter((scene) => scenes.indexOf(scene) > scenes.indexOf(main));
  const inMain = pieces.filter(({ scene = main }) => !later.includes(scene));
  return [main, ...others].map((scene) => ({
    scene,
    backdrops: own(scene).filter(isBackdrop),
    cast: (scene === main ? inMain : own(scene)).filter((piece) => !isBackdrop(piece)),
  }));
};

/** Each backdrop, under the see-through ones that follow it. No backdrop gives an empty stack. */
const stacksOf = (backdrops: ReadonlyArray<Piece>): Array<Array<Piece>> => {
  const stacks: Array<Array<Piece>> = [];
  for (const layer of backdrops.filter(isDrawn)) {
    const under = stacks.at(-1);
    if (layer.picture?.opaque || under === undefined) stacks.push([layer]);
    else under.push(layer);
  }
  return stacks.length > 0 ? stacks : [[]];
};

const cellFor = ({ key, kind, size, picture }: Piece): Cell => {
  if (picture === undefined) return cellOf(key, size, dashedTag([0, 0], size, "#fff"));
  const patch: Size = Math.max(...size) > longestSmallTile ? [2, 2] : [3, 2];
  const copies: Size = kind === "tile" ? patch : [1, 1];
  const whole = [size[0] * copies[0], size[1] * copies[1]] as const;
  return cellOf(key, whole, patchTag(picture.png, size, copies));
};

/** What is wanted comes first, and the rest fills the room that it leaves. */
const shotsOf = (stage: Stage, [width, height]: Size): Array<Shot> => {
  const rank = (piece: Piece): number => Number(isWanted(piece)) + Number(isDrawn(piece));
  const cells = stage.cast.toSorted((a, b) => rank(b) - rank(a)).map(cellFor);
  const [first, ...more] = pagesOf(cells, [width - 4 * gap, height - 2 * gap]);
  const wanted = keysOf(stage.cast.filter(isWanted));
  const showsWanted = ({ names }: Page): boolean => names.some((key) => wanted.includes(key));
  const addsToFrames = (stack: ReadonlyArray<Piece>): boolean =>
    stack.some(isWanted) && (stack.length > 1 || stage.cast.some(isDrawn));
  const front = first ?? { content: "", size: [0, 0], names: [] };
  return stacksOf(stage.backdrops)
    .filter((stack) => wanted.length > 0 || addsToFrames(stack))
    .flatMap((stack, index) =>
      [front, ...(index === 0 ? more.filter(showsWanted) : [])].map((page) => ({
        ...stage,
        stack,
        page,
      })),
    );
};

/** Its ground is a backdrop that is still to come, or the work of the scene's code. */
const lacksGround = ({ stack, backdrops }: Shot): boolean =>
  stack.length === 0 || (!stack[0]?.picture?.opaque && !backdrops.every(isDrawn));

const describe = (shot: Shot, hasMockup: boolean): string => {
  const { scene, stack, page, cast, backdrops } = shot;
  const onPage = cast.filter(({ key }) => page.names.includes(key));
  const standIn = hasMockup ? "its mockup, blurred" : "the palette's background";
  const ground = [...(lacksGround(shot) ? [standIn] : []), ...keysOf(stack)].join(" + ");
  const listed = (label: string, pieces: ReadonlyArray<Piece>): string =>
    pieces.length > 0 ? ` ${label}: ${keysOf(pieces).join(", ")}.` : "";
  const toCome = (pieces: ReadonlyArray<Piece>) => pieces.filter((piece) => !isDrawn(piece));
  return [
    `${scene} at true size, on ${ground}.`,
    listed("Lined up", onPage.filter(isDrawn)),
    listed("Not there yet, so dashed boxes", toCome(onPage)),
    listed("Backdrops not there yet", toCome(backdrops)),
  ].join("");
};

/** Blurred, a mockup gives the scene's colours, and its sketches do not pass for art. */
const mockupTag = (png: Buffer, size: Size): string =>
  '<filter id="blur"><feGaussianBlur stdDeviation="8"/></filter>' +
  `${imageTag(png, [0, 0, ...size])}<g filter="url(#blur)">${imageTag(png, [0, 0, ...size])}</g>`;

const viewOf = (shot: Shot, { size, style }: Design, mockup: Buffer | undefined): View => {
  const { scene, stack, page } = shot;
  const content = [
    groundTag(style?.palette.background ?? "#555555"),
    mockup === undefined ? "" : mockupTag(mockup, size),
    ...stack.map(({ picture }) => (picture ? imageTag(picture.png, [0, 0, ...size]) : "")),
    movedTag((size[0] - page.size[0]) / 2, (size[1] - page.size[1]) / 2, page.content),
  ];
  return {
    name: `scene-${scene}`,
    shows: describe(shot, mockup !== undefined),
    drawing: { svg: svgOf(size, content.join("")), size, withText: true },
  };
};

/** The pictures of the scenes that have a wanted piece, and how many more were left out. */
export const sceneViews = Effect.fnUntraced(function* (
  root: string,
  design: Design,
  pieces: ReadonlyArray<Piece>,
) {
  const keys = design.scenes.map(({ key }) => key);
  const all = stagesOf(keys, pieces).flatMap((stage) => shotsOf(stage, design.size));
  const shots = all.slice(0, mostShots);
  const bare = shots.filter(lacksGround);
  const scenes = design.scenes.filter(({ key }) => bare.some(({ scene }) => scene === key));
  const { pictures } = yield* renderMockups(root, { ...design, scenes });
  const mockupFor = (shot: Shot) =>
    pictures.find(({ scene }) => scene === shot.scene && lacksGround(shot))?.png;
  return {
    views: shots.map((shot) => viewOf(shot, design, mockupFor(shot))),
    leftOut: all.length - shots.length,
  };
});
