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

/** The rarest names come first, so that tiles never bury the player and the HUD. */
const objectLines = (objects: ReadonlyArray<ObjectView>): Array<string> =>
  [...new Set(objects.map(({ name }) => name))]
    .map((name) => objects.filter((object) => object.name === name))
    .sort((some, others) => some.length - others.length)
    .flatMap((alike) => {
      const seen = alike.filter(({ visible }) => visible);
      const shown = (alike.length > mostOfOneName ? seen : alike).slice(0, mostOfOneName);
      const more = alike.length - shown.length;
      return [...shown.map(objectLine), ...(more > 0 ? [`  ${more} more ${alike[0]?.name}`] : [])];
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
