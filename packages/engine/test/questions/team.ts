import type { HostOptions, QuestionEvent } from "@crystal-tools/host";
import { type Person, Questions } from "@crystal-tools/store/internal";
import { readLog } from "@crystal-tools/store/log";
import { Tokens } from "@crystal-tools/store/tokens";
import { until, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { stage, tool } from "test-kit/stage";

/** A home with the tool `deploy`, whose calls by `ci` wait for an answer. */
export async function team(options: Partial<HostOptions> = {}) {
  const w = world();
  const { runners, install } = stage(w);
  const ran: unknown[] = [];
  const heard: QuestionEvent[] = [];
  const schema = { type: "object", properties: { to: {}, path: {} } };
  const invoke = ({ to }: { to?: unknown }) => ({ text: `deployed ${ran.push(to)}` });
  install("home", "deploy", [tool("deploy", { schema, pathArguments: ["path"], exactIntegers: true, invoke })]);

  const replica = (more: Partial<HostOptions> = {}) =>
    hostIn(w, {
      runners,
      caller: "ci",
      approvals: { waitSeconds: 60 },
      onQuestion: (event) => heard.push(event),
      ...options,
      ...more,
    });
  const host = await replica();
  const questions = new Questions(w.home);
  const approvers = new Tokens(w.home, "approvers");
  const open = () => questions.list();

  return {
    w,
    host,
    ran,
    heard,
    questions,
    approvers,
    replica,
    open,
    /** The id of the oldest open question, once there is one. */
    asked: () => until(() => open()[0]?.id),
    approver: async (name: string) => approvers.find(await approvers.add({ name, approver: false })) as Person,
    rules: (...rules: object[]) => w.write(`${w.home}/rules.json`, { rules }),
    log: () => readLog(w.home).calls,
  };
}

export const deploy = (to: unknown = "production") => ({ name: "deploy", arguments: { to } });
export const ALLOW = { answer: "allow" } as const;
export const OPERATOR: Person = { name: "operator" };
export const idIn = ({ text }: { text: string }) => /crystal-tools approve (\w+)/.exec(text)?.[1] ?? "";

/** Options for a call, and a promise that settles once it waits. */
export function watched() {
  const { promise: waits, resolve } = Promise.withResolvers<string>();
  const cancel = new AbortController();
  return { waits, cancel: () => cancel.abort(), options: { onProgress: resolve, signal: cancel.signal } };
}
