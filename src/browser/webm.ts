/** Packs encoded frames into a WebM file. */
import type { Footage } from "./darkroom-api.ts";

export const webmOf = async (footage: Footage, framesPerSecond: number): Promise<Uint8Array> => {
  const { BufferTarget, EncodedPacket, EncodedVideoPacketSource, Output, WebMOutputFormat } =
    await import("mediabunny");
  const target = new BufferTarget();
  const output = new Output({ format: new WebMOutputFormat(), target });
  const track = new EncodedVideoPacketSource("vp8");
  output.addVideoTrack(track, { frameRate: framesPerSecond });
  await output.start();
  const decoderConfig = { codec: "vp8", codedWidth: footage.width, codedHeight: footage.height };
  const seconds = 1 / framesPerSecond;
  for (const [index, { isKey, data }] of footage.frames.entries()) {
    const bytes = Buffer.from(data, "base64");
    const packet = new EncodedPacket(bytes, isKey ? "key" : "delta", index * seconds, seconds);
    await track.add(packet, { decoderConfig });
  }
  await output.finalize();
  return new Uint8Array(target.buffer ?? []);
};
