/** How boxes lie to each other. Shared by Node and the page. */
import type { Box } from "./page-api.ts";

export const intersection = (first: Box, second: Box): Box | undefined => {
  const x = Math.max(first.x, second.x);
  const y = Math.max(first.y, second.y);
  const width = Math.min(first.x + first.width, second.x + second.width) - x;
  const height = Math.min(first.y + first.height, second.y + second.height) - y;
  return width >= 0 && height >= 0 ? { x, y, width, height } : undefined;
};

export const encloses = (outer: Box, inner: Box, tolerance = 0): boolean =>
  inner.x >= outer.x - tolerance &&
  inner.y >= outer.y - tolerance &&
  inner.x + inner.width <= outer.x + outer.width + tolerance &&
  inner.y + inner.height <= outer.y + outer.height + tolerance;

/** By more than the few pixels at which neighbours merely touch. */
export const overlap = (first: Box, second: Box): boolean => {
  const shared = intersection(first, second);
  return shared !== undefined && Math.min(shared.width, shared.height) > 4;
};

export const boxText = ({ x, y, width, height }: Box): string =>
  `${Math.round(width)} x ${Math.round(height)} at (${Math.round(x)}, ${Math.round(y)})`;
