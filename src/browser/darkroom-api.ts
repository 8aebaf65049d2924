/** What the darkroom, a page with no game in it, makes of pictures. All are `data:` URLs. */

export interface Likeness {
  /** The screen beside its mockup. */
  readonly url: string;
  /** How much of their colours the two share, from 0 to 1. */
  readonly colours: number;
  /** How alike they are in where it is light and dark, from 0 to 1. */
  readonly composition: number;
}

export interface Footage {
  readonly width: number;
  readonly height: number;
  /** One VP8 frame each, in base64. */
  readonly frames: ReadonlyArray<{ readonly isKey: boolean; readonly data: string }>;
}

export interface DarkroomApi {
  sheet(
    pictures: ReadonlyArray<{ readonly url: string; readonly caption: string }>,
  ): Promise<string>;
  /** `undefined` when the mockup is no picture. */
  compare(screen: string, mockup: string): Promise<Likeness | undefined>;
  encode(urls: ReadonlyArray<string>, framesPerSecond: number): Promise<Footage>;
}
