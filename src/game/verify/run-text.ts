/** A run as an agent reads it. */

import { boxText } from "../../browser/boxes.ts";
import type { Fit, Looks, ObjectView, Snapshot } from "../../browser/page-api.ts";
import { failureText, shortened } from "../../gates/failure-text.ts";
import type { Finding } from "../../protocol/verdict.ts";
import type { Findings } from "./faults.ts";

const mostKinds = 30;

const json = (value: unknown, most: number): string => {
  const rounded = (_: string, item: unknown) =>
    typeof item === "number" ? Math.round(item * 100) / 100 : item;
  return shortened(JSON.stringify(value, rounded), most);
};

const pair = (x: number, y: number): string => `(${Math.round(x)}, ${Math.round(y)})`;

const objectLine = (object: ObjectView & Looks): string => {
  const { name, type, x, y, vx, vy, screen, width, height, texture, animation, text, data } =
    object;
  const [world, onScreen] = [pair(x, y), pair(screen.x, screen.y)];
  const traits = [
    `${Math.round(width)} x ${Math.round(height)} at ${onScreen}`,
    world !== onScreen && `world ${world}`,
    !object.visible && "off screen",
    (vx !== 0 || vy !== 0) && `velocity ${pair(vx, vy)}`,
    object.interactive && "interactive",
    texture && `texture ${texture}`,
    animation && `animation ${animation} on frame ${object.frame}`,
    object.flip.x && "flip x",
    object.flip.y && "flip y",
    object.tint && `tint ${object.tint}`,
    object.tile && `tile ${pair(object.tile.x, object.tile.y)}`,
    text && `text ${json(text, 80)}`,
    Object.keys(data).length > 0 && `data ${json(data, 200)}`,
  ];
  return `  ${name || "(no name)"} [${type}] ${traits.filter(Boolean).join(", ")}`;
};

const countLines = (title: string, counts: Readonly<Record<string, number>>): Array<string> => {
  const kinds = Object.entries(counts).map(([kind, n]) => (n > 1 ? `${kind} x${n}` : kind));
  const rest = kinds.length > mostKinds ? ["…"] : [];
  return kinds.length > 0
    ? [`${title}: ${[...kinds.slice(0, mostKinds), ...rest].join(", ")}`]
    : [];
};

const fitLine = ({ window, canvas, zoom }: Fit): string =>
  `Window: ${window.width} x ${window.height} CSS px, with the canvas ${boxText(canvas)}. ` +
  `A fingertip of 44 CSS px spans ${Math.round(44 / zoom)} of the game's pixels, used below.`;

export const snapshotLines = (end: Snapshot | undefined): Array<string> =>
  end === undefined
    ? []
    : [
        ...(end.fit ? [fitLine(end.fit)] : []),
        `Scenes running: ${end.scenes.join(", ") || "none"}`,
        `State: ${json(end.state, 3000)}`,
        `Texts: ${json(end.texts, 2000)}`,
        `Sounds played: ${end.sounds.join(", ") || "none"}`,
        "Named objects and controls (size and centre on screen):",
        ...end.objects.map(objectLine),
        ...countLines("Besides those listed, on screen", end.unlisted.onScreen),
        ...countLines("Off screen", end.unlisted.offScreen),
      ];

export const findingLines = ({ failures, warnings }: Partial<Findings>): Array<string> => {
  const text = (check: string) => (finding: Finding) =>
    failureText({ ...finding, check, evidence: [] });
  return [...(failures ?? []).map(text("FAULT")), ...(warnings ?? []).map(text("Warning"))];
};
