/** Packs files into a ZIP archive that is the same from run to run. */
import { promisify } from "node:util";
import { crc32, deflateRaw } from "node:zlib";
import type { ZipInputFile } from "fflate";

const isCompressed = /\.(png|woff2|mp3|ogg)$/;
const methods = { stored: 0, deflated: 8 };

/** A fixed local date reads the same in any time zone. */
const mtime = new Date(2000, 0, 1);

/** Node's zlib leaves the main thread free for the browser, whose boot is being timed meanwhile. */
const entryOf = async ([filename, bytes]: readonly [string, Uint8Array]) => {
  const isStored = isCompressed.test(filename);
  const compression = isStored ? methods.stored : methods.deflated;
  const file: ZipInputFile = {
    filename,
    compression,
    mtime,
    size: bytes.length,
    crc: crc32(bytes),
  };
  return { file, data: isStored ? bytes : await promisify(deflateRaw)(bytes, { level: 3 }) };
};

export const zipOf = async (files: ReadonlyMap<string, Uint8Array>): Promise<Buffer> => {
  const { Zip } = await import("fflate");
  const chunks: Array<Uint8Array> = [];
  const archive = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const { file, data } of await Promise.all([...files].map(entryOf))) {
    archive.add(file);
    file.ondata?.(null, new Uint8Array(data), true);
  }
  archive.end();
  return Buffer.concat(chunks);
};
