import { OPTIONS, type Options } from "../command-line/options.ts";
import { UsageError } from "../errors.ts";
import { printTools } from "../views/tools.ts";
import type { Session } from "./session.ts";
import { choose } from "./words.ts";

const ACTIONS = ["enable", "disable", "show", "on", "off", "reload", "home", "project"] as const;

export const TOOLS_FORMS = [
  ["", "List the tools"],
  ["show [home|project] SET", "Show one set"],
  ["enable|disable [home|project] SET", "Turn one set on or off"],
  ["on|off", "Turn discovery on or off"],
  ["reload", "Load every set afresh"],
  ["home|project author|host", "Follow or ignore authors' approval"],
] as const;

/** `/tools`. Each change is the command of the same name, run in the session's workspace, and then a reload. */
export async function tools(session: Session, [first, ...rest]: readonly string[]): Promise<void> {
  const { host, out } = session;
  if (first === undefined) return printTools(out, host.catalog("all"));

  const action = choose("/tools", first, ACTIONS);
  const [word = "", directory] = rest;
  const expect = (fits: boolean, operands: string): void => {
    if (!fits) throw new UsageError(`/tools ${action} takes ${operands}.`);
  };
  if (action === "home" || action === "project") {
    expect(rest.length === 1, "author or host");
    await delegate(session, "policy", [action, choose(`/tools ${action}`, word, ["author", "host"])]);
  } else if (action === "on" || action === "off" || action === "reload") {
    expect(rest.length === 0, "nothing after it");
    if (action !== "reload") await delegate(session, action, []);
  } else {
    expect(rest.length === 1 || rest.length === 2, "[home|project] SET");
    const source = directory === undefined ? undefined : choose(`/tools ${action}`, word, OPTIONS.source.choices);
    await delegate(session, action, [directory ?? word], source);
  }

  if (action !== "show") await session.load(() => host.reload());
  if (action === "reload") {
    const names = host.catalog("all").map(({ name }) => name);
    out.result({ tools: names }, () => `Tools loaded: ${names.length}.`);
  }
}

async function delegate(
  { host, invocation }: Session,
  name: string,
  operands: string[],
  source?: Options["source"],
): Promise<void> {
  const command = await invocation.commands.find((known) => known.name === name)?.load();
  await command?.run({
    ...invocation,
    operands,
    options: { ...invocation.options, workspace: host.workspace, source },
  });
}
