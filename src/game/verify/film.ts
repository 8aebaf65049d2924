/** Takes the frames of a video while a trace is replayed. */
import {
  framesPerSecond,
  type Goal,
  type Replayed,
  thumbnailWidth,
} from "../../browser/page-api.ts";
import type { Session } from "../../browser/session.ts";
import type { Trace } from "../../browser/trace.ts";

const smooth = { rate: 15, most: 900 };
const timeLapseRate = 4;

export interface Filmed extends Replayed {
  /** The video's frames a second. */
  readonly rate: number;
}

/** At most `count` of the frames from 1 to `last`, evenly spread, with the last among them. */
export const spread = (count: number, last: number): Array<number> => [
  ...new Set(Array.from({ length: count }, (_, index) => Math.ceil(((index + 1) * last) / count))),
];

/** Drawing in software is too slow for more than a time-lapse, of `timeLapse` frames. */
export const film = async (
  session: Session,
  { events, frames }: Trace,
  timeLapse: number,
  goals?: ReadonlyArray<Goal>,
): Promise<Filmed> => {
  const hasGpu = await session.hasGpu();
  // It stays on the last screen for a second, in which no goal counts.
  const last = frames + framesPerSecond;
  const count = hasGpu
    ? Math.min(smooth.most, Math.ceil((last * smooth.rate) / framesPerSecond))
    : timeLapse;
  const pictures = { frames: spread(count, last), width: thumbnailWidth };
  const replayed = await session.replay({ events, frames, goals, pictures });
  await session.replay({ events, frames: last, pictures });
  return { ...replayed, rate: hasGpu ? smooth.rate : timeLapseRate };
};
