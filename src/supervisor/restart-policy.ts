/** OTP's restart rules, as two small tables. */

/** Permanent children always restart, transient ones after a crash, temporary ones never. */
export type RestartType = "permanent" | "transient" | "temporary";

export type Strategy = "one_for_one" | "rest_for_one" | "one_for_all";

export const restarts = (type: RestartType, crashed: boolean): boolean =>
  type === "permanent" || (type === "transient" && crashed);

/** Whether the child at `index`, in start order, is restarted with the one that ended. */
export const restartsWith = (strategy: Strategy, ended: number, index: number): boolean =>
  ({ one_for_one: index === ended, rest_for_one: index >= ended, one_for_all: true })[strategy];

/** More than `restarts` within `seconds` and the supervisor gives up. */
export interface Intensity {
  readonly restarts: number;
  readonly seconds: number;
}

/** The times of the restarts that still count, with one more made now. */
export const withRestart = (
  earlier: ReadonlyArray<number>,
  now: number,
  { seconds }: Intensity,
): Array<number> => [...earlier.filter((time) => now - time < seconds * 1000), now];
