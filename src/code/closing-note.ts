/** What the user is told once a change has passed: the reviewer's account, and all that was assumed. */
import type { Attendance } from "../pipeline/plugin.ts";
import { requestCheckType } from "./checks/request.ts";

export const tellOutcome = ({ ledger }: Attendance): void => {
  const { ended, tasks } = ledger.state;
  if (ended?.verdict !== "PASS") return;
  const assumed = ledger
    .history()
    .flatMap((event) => (event.type === "check_finished" ? event.result : []))
    .findLast(({ type }) => type === requestCheckType)
    ?.warnings.map(({ reason }) => reason);
  const account = tasks.get("review")?.accepted?.summary;
  const texts = [account && `The reviewer says: ${account}`, assumed?.join("\n")];
  ledger.record(
    texts.flatMap((text) => (text ? { type: "note_given", subject: "code", text } : [])),
  );
};
