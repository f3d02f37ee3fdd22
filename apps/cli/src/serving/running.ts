import { flushCompileCache } from "node:module";
import type { Host } from "@crystal-tools/host";
import { VERSION } from "@crystal-tools/manifest/internal";
import type { ServeOptions } from "@crystal-tools/mcp";
import manifest from "../../package.json" with { type: "json" };
import type { Invocation } from "../command-line/command.ts";

const STARTED_MS = 1000;
/** The SDK's errors quote what the client sent. */
const MAX_ERROR_LENGTH = 1000;

/** Starts what a server does beside serving, on stdio and HTTP alike. Gives the options that both take. */
export async function startRunning(
  host: Host,
  { options, out }: Invocation,
): Promise<Pick<ServeOptions, "name" | "version" | "structured" | "onError">> {
  let reported = new Set<string>();
  const reportNewNotes = (): void => {
    out.notes(host.notes.filter((note) => !reported.has(JSON.stringify(note))));
    reported = new Set(host.notes.map((note) => JSON.stringify(note)));
  };
  reportNewNotes();
  host.onReload(reportNewNotes);

  if (options.watch) await host.watch();
  // Node saves the cache on exit, which a server that is killed never reaches.
  setTimeout(flushCompileCache, STARTED_MS).unref();
  return {
    name: manifest.name,
    version: VERSION,
    structured: options.structured === undefined ? undefined : options.structured === "on",
    onError: ({ message }) =>
      out.sayNotes([{ level: "warning", code: "protocol", message: message.slice(0, MAX_ERROR_LENGTH) }]),
  };
}
