/** Routes what `work` and `review` ask of a live run. */
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import type { Bus } from "../actors/control.ts";
import type { Desk } from "../backends/external/desk.ts";
import { ask, type Reply } from "../bus/bus.ts";
import { UsageError } from "../protocol/errors.ts";
import type { Response, ReviewRequest } from "../protocol/requests.ts";
import type { Handler } from "../workspace/control-socket.ts";

const review = (bus: Bus, request: ReviewRequest): Effect.Effect<Response, UsageError> =>
  Effect.flatMap(
    ask(bus.coordinator, (reply: Reply<string | undefined>) => ({
      kind: "Review" as const,
      request,
      reply,
    })),
    (message) =>
      message === undefined ? Effect.succeed({ reply: "done" }) : new UsageError({ message }),
  );

export const requestHandler =
  (bus: Bus, desk: Desk): Handler<FileSystem> =>
  (request) => {
    switch (request.op) {
      case "review":
        return review(bus, request);
      case "list":
        return Effect.succeed(desk.list());
      case "next":
        return desk.next(request);
      case "show":
        return desk.show(request.token);
      case "release":
        return desk.release(request.token);
      case "call":
        return desk.call(request);
    }
  };
