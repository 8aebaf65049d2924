/** On a crowded machine a second is worth less, and what a game loses to others is not its fault. */
import { availableParallelism, loadavg } from "node:os";

/** 1 up to a load of twice the cores, and never under a fifth. */
export const shareOfProcessor = (): number =>
  Math.min(1, Math.max(1 / 5, (2 * availableParallelism()) / (loadavg()[0] ?? 0)));
