import { addTomlTool } from "@crystal-tools/manifest/toml";
import { httpRunner, httpSetRunner } from "@crystal-tools/runner-http";
import { loopback, world } from "test-kit";
import { hostIn } from "test-kit/host";

/** A host whose `tools.toml` holds one HTTP tool with these fields. */
export async function httpTool(fields: object, options: object = {}) {
  const w = world();
  w.toml(addTomlTool("", { name: "fetch", description: "A tool.", executor: "http", ...fields }).content);
  const host = await hostIn(w, { runners: [httpRunner()], ...options });
  return {
    notes: host.notes,
    call: (args?, options?) => host.call({ name: "fetch", arguments: args }, { yes: true, ...options }),
    prepare: (args?) => host.prepare({ name: "fetch", arguments: args }),
  };
}

/** A server that answers every request with "ok". */
export const okServer = () => loopback((_, response) => response.end("ok"));

export const optional = (name: string, type = "string") => ({ name, type, required: false });

/** A host whose one set has a tool named `fetch`, with these fields and properties. */
export async function httpSet(set: object, { properties = {}, ...fields }: any = {}, options: object = {}) {
  const w = world();
  const tool = { name: "fetch", description: "A tool.", schema: { type: "object", properties }, path: "/x", ...fields };
  w.set("home", "acme", { runner: "http", tools: [tool], ...set });
  const host = await hostIn(w, { runners: [httpSetRunner()], ...options });
  return { w, host, call: (args?) => host.call({ name: "fetch", arguments: args }, { yes: true }) };
}
