/** Compares the measured elements of a screen with its contract. */
import { boxText, encloses, overlap } from "../../browser/boxes.ts";
import type { Box, LayoutReading, Measured, Mismatch } from "../../browser/page-api.ts";
import type { Element } from "../contracts/layout.ts";

const tolerance = 8;

/** `element` is its index in the contract. */
export type Misfit = Mismatch & { readonly element?: number };

const sizeMisfits = (element: Element, { name, box }: Measured): Array<Mismatch> =>
  (["width", "height"] as const).flatMap((side) => {
    const [least = 0, most = Infinity] = [element[`min_${side}`], element[`max_${side}`]];
    const size = Math.round(box[side]);
    if (size >= least && size <= most) return [];
    return {
      reason: `"${name}" is too ${size < least ? "small" : "large"}`,
      expected: size < least ? `${side} at least ${least}` : `${side} at most ${most}`,
      actual: boxText(box),
    };
  });

const touchMisfits = ({ min_touch: least = 0 }: Element, one: Measured): Array<Mismatch> =>
  one.touchSide >= least
    ? []
    : [
        {
          reason: `"${one.name}" is too small to touch`,
          expected: `at least ${least} CSS px each way`,
          actual: `${one.touchSide} CSS px, where it is ${boxText(one.box)} in the game`,
        },
      ];

const elementMisfits = (
  element: Element,
  found: ReadonlyArray<Measured>,
  screen: Box,
): Array<Mismatch> => {
  const { name, box = screen } = element;
  if (found.length === 0) {
    const actual = "nothing of that name can be seen";
    return [
      { reason: `"${name}" is not on screen`, expected: `an object named "${name}"`, actual },
    ];
  }
  // With no box of its own, a backdrop may exceed the screen and a mover may cross its edge.
  const isFree = (one: Measured) =>
    !element.box && (element.may_overlap || encloses(one.box, screen, tolerance));
  const outside = found.find((one) => !isFree(one) && !encloses(box, one.ink, tolerance));
  const leaving = outside && {
    reason: `"${outside.name}" is outside ${element.box ? "its box" : "the screen"}`,
    expected: `within ${boxText(box)}`,
    actual: boxText(outside.box),
  };
  const sizes =
    found
      .map((one) => [...sizeMisfits(element, one), ...touchMisfits(element, one)])
      .find((each) => each.length > 0) ?? [];
  return [...(leaving ? [leaving] : []), ...sizes];
};

const collide = (first: Measured, second: Measured): boolean => {
  const isNested = (outer: Measured, inner: Measured) =>
    inner.inside.includes(outer.id) || (!outer.isText && encloses(outer.box, inner.ink, tolerance));
  const isApart = first.id === second.id || isNested(first, second) || isNested(second, first);
  return !isApart && overlap(first.ink, second.ink);
};

export const misfitsOf = (
  elements: ReadonlyArray<Element>,
  reading: LayoutReading,
): Array<Misfit> => {
  const solid = elements.map(({ may_overlap }, index) =>
    may_overlap ? [] : (reading.elements[index] ?? []),
  );
  const collisions = solid.flatMap((these, element) =>
    solid.slice(element + 1).flatMap((those) => {
      const pairs = these.flatMap((first) => those.map((second) => [first, second] as const));
      const [first, second] = pairs.find((pair) => collide(...pair)) ?? [];
      if (first === undefined || second === undefined) return [];
      const actual = `${boxText(first.box)} and ${boxText(second.box)}`;
      return {
        element,
        reason: `"${first.name}" overlaps "${second.name}"`,
        expected: "no overlap",
        actual,
      };
    }),
  );
  return [
    ...elements.flatMap((element, index) =>
      elementMisfits(element, reading.elements[index] ?? [], reading.screen).map((misfit) => ({
        ...misfit,
        element: index,
      })),
    ),
    ...collisions,
    ...reading.problems.map((reason) => ({ reason })),
  ];
};
