import type { Plan } from "@crystal-tools/contract/runner";
import type { LocatedSet } from "./set.ts";

const PLACES = { isolate: "an isolate", sandbox: "a Node process, in the sandbox", none: "a Node process" };

export function planOf(set: LocatedSet): Plan {
  const { manifest, confinement } = set;
  const asks = asksOf(set);
  return {
    tools: manifest.overlays.flatMap(({ name, settings }) => (settings ? { name, ...settings } : [])),
    summary: [`runs ${manifest.entry} in ${PLACES[confinement]}`, ...asks.map((ask) => `asks for ${ask}`)],
    needsTrust: asks.length > 0 ? `it asks for ${asks.join(" and ")}` : undefined,
    confinement,
    permissions: confinement === "none" ? undefined : manifest.permissions,
    longLived: confinement === "sandbox",
    files: async () => (await import("./open.ts")).bundledFiles(set),
    open: async (context) => (await import("./open.ts")).openSet(set, context),
  };
}

/** What the set wants beyond a bare isolate. Even a sandboxed process counts: it has its rights before any approval. */
function asksOf({ manifest, confinement }: LocatedSet): string[] {
  const { read = [], write = [], network = [], env = [] } = manifest.permissions ?? {};
  const listed = (what: string, items: readonly string[]): string[] =>
    items.length > 0 ? [`${what} (${items.join(", ")})`] : [];
  const hosts =
    network === "*"
      ? ["all of it"]
      : network.map(({ written, anyHost, port }) => (anyHost ? `any host on port ${port}` : written));
  return [
    ...(confinement === "none" ? ["a process, which nothing confines"] : []),
    ...(confinement === "sandbox" ? ["a sandboxed process, which runs as soon as the set loads"] : []),
    ...listed("files to read", read),
    ...listed("files to read and write", write),
    ...listed("the network", hosts),
    ...listed("environment variables", env),
  ];
}
