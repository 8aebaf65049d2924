/** The supervision tree: each actor's status, mailbox depth, restarts and last heartbeat. */
import { Box } from "ink";
import type { ReactNode } from "react";
import { runtimeAgent } from "../../actors/plan.ts";
import { isWorking } from "../../protocol/task-state.ts";
import { type Board, workerOf } from "./board.ts";
import { Cell, Row, type Tone } from "./parts.tsx";

export interface Actor {
  /** The lines of the tree that lead to it. */
  readonly branch: string;
  readonly name: string;
  readonly status: string;
  readonly tone: Tone;
  readonly depth: number;
  readonly restarts: number;
  readonly heartbeat: number | undefined;
}

const total = (actors: ReadonlyArray<Actor>, field: "depth" | "restarts"): number =>
  actors.reduce((sum, actor) => sum + actor[field], 0);

type Statuses = Map<string, [status: string, tone: Tone]>;

const statusesOf = ({ state }: Board): Statuses => {
  const statuses: Statuses = new Map();
  if (state.ended !== undefined) return statuses;
  statuses.set("coordinator", ["up", undefined]);
  for (const task of state.active) {
    if (!isWorking(task.state)) statuses.set("gatekeeper", ["gating", "magenta"]);
    else if (task.state === "wait_input") statuses.set(workerOf(task), ["asking", "yellow"]);
    else statuses.set(workerOf(task), ["working", "cyan"]);
  }
  return statuses;
};

/** An agent's row sums up its workers, which get rows of their own only if `unfolded`. */
export const crewOf = (board: Board, unfolded: boolean): Array<Actor> => {
  const statuses = statusesOf(board);
  const groups = new Map<string, Array<Actor>>();
  for (const { actor: name, agent = name, depth } of board.mailboxes) {
    const [status, tone] = statuses.get(name) ?? ["idle", "dim"];
    const [restarts, heartbeat] = [board.restarts.get(name) ?? 0, board.heartbeats.get(name)];
    const group = groups.get(agent) ?? [];
    groups.set(agent, group);
    group.push({ branch: "", name, status, tone, depth, restarts, heartbeat });
  }
  return [...groups].flatMap(([name, workers], index) => {
    const isLast = index === groups.size - 1;
    const busy = workers.filter(({ status }) => status !== "idle");
    const status = busy.length > 1 ? `${busy.length} busy` : (busy[0]?.status ?? "idle");
    const whole: Actor = {
      branch: isLast ? "└" : "├",
      name,
      status,
      tone: busy.length > 0 ? busy[0]?.tone : "dim",
      depth: total(workers, "depth"),
      restarts: total(workers, "restarts"),
      heartbeat: Math.max(...workers.map(({ heartbeat = 0 }) => heartbeat)) || undefined,
      ...(board.state.agentsDown.has(name) && { status: "down", tone: "red" }),
    };
    const hasRows = unfolded && workers.length > 1 && name !== runtimeAgent;
    const own = (hasRows ? workers : []).map((worker, at) => ({
      ...worker,
      branch: `${isLast ? " " : "│"} ${at === workers.length - 1 ? "└" : "├"}`,
    }));
    return [whole, ...own];
  });
};

const age = (time: number | undefined): string => {
  if (time === undefined) return "·";
  const seconds = Math.floor((Date.now() - time) / 1000);
  if (seconds < 2) return "now";
  if (seconds < 60) return `${seconds}s`;
  return seconds < 3600 ? `${Math.floor(seconds / 60)}m` : `${Math.floor(seconds / 3600)}h`;
};

const Count = ({ count, width }: { count: number; width: number }): ReactNode => (
  <Cell text={String(count || "·").padStart(width)} tone={count > 0 ? "yellow" : "dim"} />
);

interface Props {
  readonly actors: ReadonlyArray<Actor>;
  readonly width: number;
  /** A last line, for what did not fit. */
  readonly more?: string | undefined;
}

export const CrewPanel = ({ actors, width, more }: Props): ReactNode => {
  const restarts = width < 46 ? "↻" : "restarts";
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      <Row>
        <Cell text="Crew" bold width="rest" />
        <Cell text={`mail ${restarts.padStart(2)} beat`} tone="dim" />
      </Row>
      {actors.map((actor) => (
        <Row key={actor.name}>
          <Cell text={actor.branch} tone="dim" />
          <Cell text={actor.name} tone={actor.tone === "dim" ? "dim" : undefined} width="rest" />
          <Cell text={actor.status} tone={actor.tone} width={7} />
          <Count count={actor.depth} width={3} />
          <Count count={actor.restarts} width={Math.max(2, restarts.length)} />
          <Cell
            text={(actor.status === "idle" && width < 46 ? "·" : age(actor.heartbeat)).padStart(4)}
            tone="dim"
          />
        </Row>
      ))}
      {more !== undefined && <Cell text={more} tone="dim" />}
    </Box>
  );
};

/** As much of the tree as fits: first without workers, then without the actors that idle. */
export const fittedCrew = (board: Board, height: number): Pick<Props, "actors" | "more"> => {
  const whole = crewOf(board, true);
  const actors = whole.length <= height ? whole : crewOf(board, false);
  if (actors.length <= height) return { actors };
  const isIdle = (actor: Actor): number => Number(actor.status === "idle");
  const kept = actors.toSorted((a, b) => isIdle(a) - isIdle(b)).slice(0, Math.max(0, height - 1));
  const more = `└ ${actors.length - kept.length} more`;
  const shown = actors.filter((actor) => kept.includes(actor));
  return { actors: shown.map((actor) => ({ ...actor, branch: "├" })), more };
};
