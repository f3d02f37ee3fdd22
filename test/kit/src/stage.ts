import type { Runner, Tool } from "@crystal-tools/contract/runner";
import type { Answer, ApprovalRequest, Host } from "@crystal-tools/host";
import type { World } from "test-kit";

/** A tool that answers with its arguments, unless `members` say otherwise. */
export function tool(name: string, members: Partial<Tool> & { schema?: any } = {}): Tool {
  const { schema = { type: "object", properties: { path: {} } }, ...rest } = members;
  return {
    definition: { name, description: "A tool.", schema },
    invoke: (args) => ({ text: JSON.stringify(args) }),
    ...rest,
  };
}

/** A runner of a kind that the host has never heard of. `events` tells when its sets open and close. */
export function stage(w: World) {
  const toolsBySet = new Map<string, Tool[]>();
  const events: string[] = [];
  const runner: Runner = {
    apiVersion: 1,
    kind: "staged",
    plan: ({ name, source, fields }) => ({
      tools: [],
      needsTrust: fields.greedy ? "it is greedy" : undefined,
      open() {
        events.push(`open ${name}`);
        return { tools: toolsBySet.get(`${source}/${name}`) ?? [], close: () => void events.push(`close ${name}`) };
      },
    }),
  };
  function install(source: "home" | "project", name: string, tools = [tool(name)], manifest = {}) {
    toolsBySet.set(`${source}/${name}`, tools);
    return w.set(source, name, { runner: "staged", ...manifest });
  }
  return { runners: [runner], install, events };
}

/** Gives the answers in order, and then denies. */
export function scriptedOperator(...answers: Answer[]) {
  const asked: ApprovalRequest[] = [];
  const operator = (request: ApprovalRequest) =>
    asked.push(request) > answers.length ? "deny" : answers[asked.length - 1];
  return { operator, asked };
}

export const namesIn = (host: Host) => host.catalog("all").map(({ name }) => name);

export const untilAborted = (signal: AbortSignal) =>
  new Promise((resolve) => signal.addEventListener("abort", resolve));
