/** The builds that the pool serves, each at an address whose files can be cached for good. */
import { setLatest } from "../protocol/latest.ts";
import { Experience } from "./experience.ts";
import { type Files, fileReply, pathOf, type Reply } from "./site.ts";

export interface Build {
  /** It changes when the files do. */
  readonly version: string;
  readonly files: Files;
  /**
   * Builds of one family differ only in their page, and in files that it asks for with `?version`.
   * They share the browser's cache, and what has been learnt.
   */
  readonly family?: string;
}

export interface Site {
  readonly url: string;
  readonly experience: Experience;
}

export const mostBuilds = 16;

interface Entry {
  readonly host: string;
  readonly files: Files;
  readonly experience: Experience;
}

export class Builds {
  /** By version, the last used last. */
  private readonly entries = new Map<string, Entry>();

  constructor(private readonly isRepeatable: boolean) {}

  /** All hosts are of one site, which keeps them in one warm process. */
  siteOf({ version, files, family }: Build, port: number): Site {
    const host = `${(family ?? version).slice(0, 24)}.game.localhost:${port}`;
    const experience = this.anyAt(host)?.experience ?? new Experience(this.isRepeatable);
    setLatest(this.entries, version, { host, files, experience }, mostBuilds);
    return { url: `http://${host}/${family === undefined ? "" : `?${version}`}`, experience };
  }

  reply(url: URL): Reply {
    const named = this.entries.get(url.search.slice(1));
    const entry = named?.host === url.host ? named : this.anyAt(url.host);
    if (entry === undefined) return { status: 403, body: "A game may reach only its own server." };
    return fileReply(pathOf(url), entry.files(pathOf(url)), "max-age=86400, immutable");
  }

  private anyAt(host: string): Entry | undefined {
    return [...this.entries.values()].findLast((entry) => entry.host === host);
  }
}
