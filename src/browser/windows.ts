/** The windows that a game is played in, in CSS pixels. Shared by Node and the page. */

export const phoneNames = ["phone-portrait", "phone-landscape"] as const;
export type PhoneName = (typeof phoneNames)[number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

const phones: Readonly<Record<PhoneName, Size>> = {
  "phone-portrait": { width: 390, height: 844 },
  "phone-landscape": { width: 844, height: 390 },
};

/** A phone's own pixels to one CSS pixel. */
export const phoneDensity = 2;

export const windowSize = (phone: PhoneName | undefined): Size =>
  phone === undefined ? { width: 1280, height: 720 } : phones[phone];

/** What Chromium is to emulate. */
export const deviceOf = (phone: PhoneName | undefined) => {
  const { width, height } = windowSize(phone);
  const sizes = { width, height, screenWidth: width, screenHeight: height };
  if (phone === undefined) return { ...sizes, deviceScaleFactor: 1, mobile: false };
  const screenOrientation =
    width > height
      ? ({ type: "landscapePrimary", angle: 90 } as const)
      : ({ type: "portraitPrimary", angle: 0 } as const);
  return { ...sizes, deviceScaleFactor: phoneDensity, mobile: true, screenOrientation };
};
