/** A run as an agent reads it. */
import type { ObjectView, Snapshot } from "../../browser/page-api.ts";
import { failureText } from "../../gates/failure-text.ts";
import type { Finding } from "../../protocol/verdict.ts";
import type { Findings } from "./faults.ts";

const mostOfOneName = 6;
const mostObjects = 70;

const json = (value: unknown, most: number): string => {
  const rounded = (_: string, item: unknown) =>
    typeof item === "number" ? Math.round(item * 100) / 100 : item;
  const text = JSON.stringify(value, rounded);
  return text.length > most ? `${text.slice(0, most)}…` : text;
};

const pair = (x: number, y: number): string => `(${Math.round(x)}, ${Math.round(y)})`;

const objectLine = (object: ObjectView): string => {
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
    animation && `animation ${animation}`,
    text && `text ${json(text, 80)}`,
    Object.keys(data).length > 0 && `data ${json(data, 200)}`,
  ];
  return `  ${name || "(no name)"} [${type}] ${traits.filter(Boolean).join(", ")}`;
};

const objectLines = (objects: ReadonlyArray<ObjectView>): Array<string> =>
  [...new Set(objects.map(({ name }) => name))]
    .flatMap((name) => {
      const alike = objects.filter((object) => object.name === name);
      const more = alike.length - mostOfOneName;
      return [
        ...alike.slice(0, mostOfOneName).map(objectLine),
        ...(more > 0 ? [`  and ${more} more ${name}`] : []),
      ];
    })
    .slice(0, mostObjects);

export const snapshotLines = (end: Snapshot | undefined): Array<string> =>
  end === undefined
    ? []
    : [
        `Scenes running: ${end.scenes.join(", ") || "none"}`,
        `State: ${json(end.state, 3000)}`,
        `Texts: ${json(end.texts, 2000)}`,
        `Sounds played: ${end.sounds.join(", ") || "none"}`,
        "Named objects and controls (size and centre on screen):",
        ...objectLines(end.objects),
      ];

export const findingLines = ({ failures, warnings }: Partial<Findings>): Array<string> => {
  const text = (check: string) => (finding: Finding) =>
    failureText({ ...finding, check, evidence: [] });
  return [...(failures ?? []).map(text("FAULT")), ...(warnings ?? []).map(text("Warning"))];
};
