/** Serves the files of a site over HTTP, on loopback only. */
import { once } from "node:events";
import { readFileSync, realpathSync, statSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { join, sep } from "node:path";
import { lookup } from "mrmime";

/** A file by its URL path, with no leading slash. */
export type Files = (path: string) => Uint8Array | undefined;

/** Leaves out dot files, and what a link leads to outside the folder or its node_modules. */
export const folderFiles =
  (folder: string): Files =>
  (path) => {
    if (path.split(/[\\/]/).some((segment) => segment.startsWith("."))) return undefined;
    try {
      const file = realpathSync(join(folder, path));
      const isInside = file.startsWith(realpathSync(folder) + sep);
      const isPackage = path.startsWith("node_modules/") && file.includes(`node_modules${sep}`);
      return (isInside || isPackage) && statSync(file).isFile() ? readFileSync(file) : undefined;
    } catch {
      return undefined;
    }
  };

export const pathOf = ({ pathname }: URL): string => {
  const path = pathname.slice(1).replace(/(^|\/)$/, "$1index.html");
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
};

export interface Reply {
  readonly status: number;
  readonly body?: Uint8Array | string;
  readonly headers?: Readonly<Record<string, string>>;
}

export const fileReply = (path: string, body: Reply["body"], caching: string): Reply => {
  if (body === undefined) return { status: 404, body: "Not found" };
  const type = lookup(path) ?? "application/octet-stream";
  return { status: 200, body, headers: { "content-type": type, "cache-control": caching } };
};

export interface Server {
  readonly port: number;
  close(): void;
}

/** The URL that `reply` gets has the host that was asked for, directly or as of a proxy. */
export const serve = async (
  reply: (url: URL, request: IncomingMessage) => Reply | Promise<Reply>,
  port = 0,
): Promise<Server> => {
  const respond = async (request: IncomingMessage, response: ServerResponse) => {
    const { url = "" } = request;
    const asked = url.startsWith("/") ? `http://${request.headers.host}${url}` : url;
    const { status, body, headers }: Reply = URL.canParse(asked)
      ? await reply(new URL(asked), request)
      : { status: 400 };
    response.writeHead(status, headers).end(body);
  };
  const server = createServer((request, response) => {
    respond(request, response).catch(() => response.destroy());
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = server.address();
  return {
    port: typeof address === "object" && address !== null ? address.port : port,
    close: () => {
      server.close();
      server.closeAllConnections();
    },
  };
};
