import fs from "node:fs";
import path from "node:path";
import { execRunner } from "@crystal-tools/runner-exec";
import { moduleRunner } from "@crystal-tools/runner-module";
import * as fc from "fast-check";
import { execManifest, type World, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { hasSandbox } from "test-kit/sandbox";
import { expect, test } from "vitest";

// Both tools say which of `files` they can read, and add a byte to each that they can write. Only `given` is fenced.
const PROPERTIES = { files: { type: "array", items: { type: "string" } }, given: { type: "string" } };
const PROGRAM = `#!/bin/sh
for file; do if [ -n "$(head -c 1 "$file")" ]; then printf r; else printf -; fi; printf + >> "$file"; done 2>/dev/null
exit 0`;
const MODULE = `import fs from "node:fs";
import { defineTool } from "@crystal-tools/contract";
const attempt = (action) => { try { return action(); } catch {} };
export default defineTool({ name: "isolated", description: "Probe.", schema: ${JSON.stringify({ type: "object", properties: PROPERTIES })},
  invoke: ({ files }) => files.map((file) => {
    const text = attempt(() => fs.readFileSync(file, "utf8"));
    attempt(() => fs.appendFileSync(file, "+"));
    return text ? "r" : "-";
  }).join("") });`;

const folder = fc.constantFrom("a", "a", "b", "b", ".ssh", ".vscode", ".docker", ".GIT", "vault");
const file = fc
  .tuple(
    fc.constantFrom("app", "app", "app", "out", "far"),
    fc.array(folder, { maxLength: 3 }),
    fc.constantFrom("plain", "plain", ".env", ".env.example", ".npmrc", "config.json", ".mcp.json", "live.key"),
  )
  .map(([top, folders, name]) => path.join(top, ...folders, name));

/** One of the tree's files, or a folder `up` levels above it. */
const place = fc.record({ index: fc.nat(), up: fc.nat(3) });
const scenario = fc.record({
  files: fc.uniqueArray(file, { minLength: 15, maxLength: 30 }),
  links: fc.array(fc.record({ target: place, isAbsolute: fc.boolean() }), { minLength: 2, maxLength: 5 }),
  read: fc.array(place, { maxLength: 2 }),
  write: fc.array(place, { maxLength: 2 }),
  given: fc.option(place, { freq: 2 }),
  readOnly: fc.constantFrom(false, false, true),
});
type Scenario = typeof scenario extends fc.Arbitrary<infer T> ? T : never;

/** Replaces the last tree, installs both tools, and gives their arguments. */
function build(w: World, { files, links, read, write, given, readOnly }: Scenario) {
  for (const top of ["app", "out", "far"]) {
    fs.mkdirSync(w.at(top), { recursive: true });
    for (const name of fs.readdirSync(w.at(top))) fs.rmSync(w.at(`${top}/${name}`), { recursive: true });
  }
  const real = files.map((name) => w.write(name, name));
  const at = ({ index, up }: Scenario["read"][number]) => {
    const parts = (files[index % files.length] ?? "").split("/");
    return w.at(parts.slice(0, Math.max(1, parts.length - up)).join("/"));
  };
  // Outside the workspace these names are ordinary, but an isolate also judges the spelling through a link.
  const linkable = real.filter((name) => name.startsWith(w.workspace) || !/\.(vscode|GIT|mcp)/.test(name));
  const linked = links.flatMap(({ target, isAbsolute }, number) => {
    const link = w.link(
      `app/a/link${number}`,
      isAbsolute ? at(target) : `./${path.relative(w.at("app/a"), at(target))}`,
    );
    return linkable
      .filter((name) => `${name}/`.startsWith(`${at(target)}/`))
      .map((name) => name.replace(at(target), link));
  });

  const rights = { readOnly, permissions: { read: read.map(at), write: write.map(at) } };
  const exec = { ...rights, sandbox: true, argv: { files: { positional: true } }, pathArguments: ["given"] };
  w.set("home", "sandboxed", execManifest(["./probe"], PROPERTIES, exec), { probe: PROGRAM });
  const tools = { isolated: { pathArguments: ["given"] } };
  w.set("home", "isolated", { ...rights, runner: "module", entry: "index.ts", tools }, { "index.ts": MODULE });
  return { files: [...real, ...linked], ...(given && { given: at(given) }) };
}

test.skipIf(!hasSandbox)(
  "the sandbox and an isolate agree on random trees with links, three folders deep",
  async () => {
    const w = world();
    // These hold anywhere: an isolate also refuses a protected spelling of a file that its real name leaves open.
    w.write("user/.crystal/rules.json", { protectedPaths: ["/**/vault/**", "/**/*.key"] });
    const host = await hostIn(w, { runners: [execRunner(), moduleRunner()], operator: async () => "once" });
    const seen = new Set<string>();

    async function rightsOf(name: string, args: { files: string[] }) {
      const sizes = args.files.map((name) => fs.statSync(name).size);
      const { status, text } = await host.call({ name, arguments: args });
      expect(status, text).toBe("success");
      // A file grows by a byte for each of its names that could be written.
      return args.files.map((name, at) => `${name} ${text[at]}${fs.statSync(name).size - (sizes[at] ?? 0)}`);
    }

    await fc.assert(
      fc.asyncProperty(scenario, async (drawn) => {
        const args = build(w, drawn);
        await host.reload();
        const isolated = await rightsOf("isolated", args);
        expect(await rightsOf("sandboxed", args)).toEqual(isolated);
        for (const line of isolated) seen.add(line.slice(-2));
      }),
      // Shrinking would start thousands of sandboxes, and the difference already names the file.
      { numRuns: Number(process.env.RUNS ?? 25), endOnFailure: true },
    );
    expect([...seen]).toEqual(expect.arrayContaining(["-0", "r0", "r1", "r2"]));
  },
);
