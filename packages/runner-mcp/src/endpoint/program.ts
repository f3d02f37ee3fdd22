import { homedir } from "node:os";
import { basename, resolve } from "node:path";
import type { Problem, SetSource } from "@crystal-tools/contract/runner";
import {
  describeProgramOptions,
  type Fields,
  planSandbox,
  quoteIfNeeded,
  readCommand,
  readProgramOptions,
} from "@crystal-tools/manifest";
import { fillPlaces, fillVariables, type PlaceContext } from "@crystal-tools/manifest/internal";
import {
  CommandResolver,
  checkCommands,
  type Program,
  resolveProgram,
  sandboxOf,
  startProcess,
  whyUnrunnable,
} from "@crystal-tools/process";
import { folderIdentity, placeVariables } from "@crystal-tools/process/internal";
import type { Endpoint } from "./endpoint.ts";

const NEEDS_NETWORK =
  "This downloads the server at each start, and the sandbox has no network and no cache. Install the server in the " +
  'set\'s folder and name its program, or list the package registry in "permissions": { "network": [...] }.';

/** A server on stdio, found and supervised as an exec program is. */
export function programEndpoint(fields: Fields, source: SetSource): Endpoint | undefined {
  const command = readCommand(fields);
  const options = readProgramOptions(fields);
  const sandbox = planSandbox(source);
  if (!command || !sandbox) return undefined;
  const [first, ...rest] = command;
  if (!first?.text) {
    const message = 'Give the server\'s program and arguments, as in ["node", "./server.js"], or else its "url".';
    return fields.error(fields.at("command"), "missing-field", message);
  }

  const { directory } = source;
  const resolver = new CommandResolver(directory);
  const problems = checkCommands([command], resolver);
  for (const problem of problems) source.report(problem);
  if (problems.some(({ level }) => level === "error")) return undefined;

  const words = command.map(({ text }) => text);
  const isSandboxed = sandbox.confinement === "sandbox";
  const programNow = (context: PlaceContext): Program => ({
    ...options,
    env: fillVariables(options.env, directory, homedir(), context),
    program: resolver.program(fillPlaces(first.text, directory, homedir(), context)),
    args: rest.map(({ text }) => resolver.argument(fillPlaces(text, directory, homedir(), context))),
  });

  return {
    plan: {
      ...sandbox,
      longLived: isSandboxed,
      needsTrust: "it starts an MCP server",
      summary: [`runs ${words.map(quoteIfNeeded).join(" ")}`, ...describeProgramOptions(options), ...sandbox.summary],
      files: () => resolver.files(words.map((word) => fillPlaces(word, directory, homedir()))),
    },
    variables: [],
    check(context) {
      const advice = (code: string, message: string): Problem[] => [{ level: "advice", code, message, at: first.at }];
      const why = whyUnrunnable(programNow(context), context);
      if (why) return advice("missing-program", `${JSON.stringify(first.text)} cannot start: ${why}.`);
      const { network = [] } = sandbox.permissions ?? {};
      return isSandboxed && network.length === 0 && downloads(words) ? advice("needs-network", NEEDS_NETWORK) : [];
    },
    async prepare(context) {
      const rights = isSandboxed ? await sandboxOf(context) : undefined;
      const folders = [context.workspaceRoot, ...(options.cwd ? [resolve(context.workspaceRoot, options.cwd)] : [])];
      return {
        stamp: [...folders.map(folderIdentity), rights?.stamp].join(),
        secrets: new Set(),
        async transport() {
          const { StdioTransport } = await import("../client/stdio.ts");
          const program = resolveProgram(programNow(context), context);
          const env = { ...program.env, ...placeVariables(directory, context) };
          const running = await startProcess({ ...program, env, sandbox: rights, directory, stdio: "pipe" });
          return new StdioTransport(running, context.log);
        },
      };
    },
  };
}

function downloads([program = "", ...args]: readonly string[]): boolean {
  const name = basename(program);
  return name === "uvx" || (name === "npx" && args.some((arg) => arg === "-y" || arg === "--yes"));
}
