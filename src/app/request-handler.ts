/** Routes what `work`, `review` and the terminal ask of a live run. */
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import type { Bus } from "../actors/control.ts";
import type { Desk } from "../backends/external/desk.ts";
import { ask, type Reply } from "../bus/bus.ts";
import { UsageError } from "../protocol/errors.ts";
import type { Pulse, Response, ReviewRequest } from "../protocol/requests.ts";
import type { Handler } from "../workspace/control-socket.ts";
import type { Ledger } from "../workspace/ledger.ts";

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

const pulse = (
  { coordinator, gatekeeper, notifier, workers }: Bus,
  { state, restedAt }: Ledger,
): Pulse => ({
  reply: "pulse",
  restedAt,
  mailboxes: [
    ...[coordinator, gatekeeper, notifier].map((it) => ({ actor: it.name, depth: it.depth() })),
    ...[...workers].flatMap(([agent, addresses]) =>
      addresses.map((it) => ({ actor: it.name, agent, depth: it.depth() })),
    ),
  ],
  signs: [...state.active]
    .filter((task) => task.state === "running")
    .map(({ id: task, lastSignAt: time, progress }) => ({
      task,
      time,
      note: progress?.note,
      fraction: progress?.fraction,
    })),
});

export const requestHandler =
  (bus: Bus, desk: Desk, ledger: Ledger): Handler<FileSystem> =>
  (request) => {
    switch (request.op) {
      case "review":
        return review(bus, request);
      case "pulse":
        return Effect.sync(() => pulse(bus, ledger));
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
