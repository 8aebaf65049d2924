/** Replays a trace through to its last screen, and takes the frames of a video on the way. */
import {
  framesPerSecond,
  type Goal,
  type Replayed,
  type ReplayOptions,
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

export const lingerFrames = framesPerSecond;

/** Stays on the last screen for a second, in which no goal counts and every fault does. */
export const playOut = async (session: Session, options: ReplayOptions): Promise<Replayed> => {
  const { events, frames, pictures } = options;
  const replayed = await session.replay(options);
  await session.replay({ events, frames: frames + lingerFrames, pictures });
  return replayed;
};

/** Drawing in software is too slow for more than a time-lapse, of `timeLapse` frames. */
export const film = async (
  session: Session,
  { events, frames }: Trace,
  timeLapse: number,
  goals?: ReadonlyArray<Goal>,
): Promise<Filmed> => {
  const hasGpu = await session.hasGpu();
  const last = frames + lingerFrames;
  const count = hasGpu
    ? Math.min(smooth.most, Math.ceil((last * smooth.rate) / framesPerSecond))
    : timeLapse;
  const pictures = { frames: spread(count, last), width: thumbnailWidth };
  const replayed = await playOut(session, { events, frames, goals, pictures });
  return { ...replayed, rate: hasGpu ? smooth.rate : timeLapseRate };
};
