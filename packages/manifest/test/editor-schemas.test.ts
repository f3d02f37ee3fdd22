import { globSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { Fields, parseToolsJson, parseToolsTest, planSandbox, readModuleSet } from "@crystal-tools/manifest";
import toolsSchema from "@crystal-tools/manifest/schemas/tools.schema.json" with { type: "json" };
import testSchema from "@crystal-tools/manifest/schemas/tools-test.schema.json" with { type: "json" };
import tomlSchema from "@crystal-tools/manifest/schemas/tools-toml.schema.json" with { type: "json" };
import { parseToolsToml, readHttpTool, readShellTool } from "@crystal-tools/manifest/toml";
import { Ajv } from "ajv";
import * as jsonc from "jsonc-parser";
import * as toml from "smol-toml";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { execRunner } from "../../runner-exec/src/index.ts";
import { planSet } from "../../runner-http/src/set/plan.ts";
import { readEndpoint } from "../../runner-mcp/src/endpoint/read.ts";
import { readSelection } from "../../runner-mcp/src/selection.ts";

type Report = (note: Note, advice: boolean) => void;

/** What reads each kind's own fields. */
const READERS: Record<string, ((source: any) => unknown)[]> = {
  exec: [(source) => execRunner().plan(source)],
  module: [readModuleSet],
  http: [planSet],
  mcp: [readEndpoint, readSelection],
};

const placement = { approval: "ask", catalogs: ["work"] };
const settings = { timeoutSeconds: 9, readOnly: true, maxOutput: 2000, ...placement };
const set = { enabled: true, secrets: ["TOKEN"], applyDefaults: true, ...settings };
const secret = { from: "OTHER", optional: true, hosts: ["example.com"], headers: ["X-Key"], query: ["key"] };
const program = { env: { A: "1" }, cwd: "web", workspacePath: ["bin"] };
const confined = {
  limits: { memoryMb: 512, processes: 64 },
  sandbox: true,
  permissions: { read: ["docs"], write: ["out"], network: ["example.com"], env: ["REGION"] },
};
const headers = { Accept: "*/*" };
const definition = {
  description: "A tool.",
  schema: { type: "object", properties: { a: {}, b: {}, c: {} } },
  outputSchema: { type: "object" },
  pathArguments: ["c"],
};
const body = {
  ...definition,
  argv: { a: "--a", b: { switch: "--b" }, c: { positional: true, afterDashes: true } },
  output: "json",
  successCodes: [1],
};
const entry = {
  name: "a",
  description: "A tool.",
  enabled: true,
  requires_approval: true,
  timeout_secs: 9,
  read_only: true,
  max_output: 2000,
  secrets: ["TOKEN"],
  ...placement,
};
const parameter = { name: "p", type: "string", description: "P.", required: false, path: false, split: false };

/** Between them, each format's samples use every field. */
const FORMATS = [
  {
    file: "tools.json",
    schema: toolsSchema,
    parse: jsonc.parse,
    read: (value: unknown, report: Report) => {
      const parsed = parseToolsJson(JSON.stringify(value), { file: "tools.json", set: "a", report });
      for (const reader of READERS[parsed?.settings?.runner] ?? []) reader({ ...parsed.declaration, directory: "/a" });
    },
    samples: [
      { runner: "exec", ...set, command: ["run"], stdin: true, ...body, ...program, ...confined },
      { runner: "exec", command: ["run"], ...definition, sandbox: true, secrets: { TOKEN: secret } },
      { runner: "exec", command: ["run"], tools: [{ name: "a", command: ["it"], ...settings, ...body, ...program }] },
      {
        runner: "mcp",
        command: ["run"],
        ...program,
        ...confined,
        prefix: "a_",
        include: ["*"],
        exclude: ["b"],
        tools: { a: { pathArguments: ["c"], ...settings } },
      },
      { runner: "mcp", url: "https://example.com", headers, transport: "sse" },
      {
        runner: "mcp",
        url: "https://example.com",
        oauth: { clientId: "a", clientSecret: "SECRET", scopes: ["read"], port: 8976 },
      },
      {
        runner: "http",
        baseUrl: "https://example.com",
        headers,
        tools: [
          {
            name: "a",
            ...definition,
            ...settings,
            method: "PUT",
            path: "/",
            query: ["a"],
            separators: { a: "," },
            headers,
            body: "b",
          },
        ],
      },
      {
        runner: "module",
        entry: "index.ts",
        types: ["a"],
        tools: { a: { pathArguments: ["c"], ...settings } },
        isolation: "isolate",
        builds: "node",
        ...confined,
        memoryMb: 64,
      },
    ],
  },
  {
    file: "tools.toml",
    schema: tomlSchema,
    parse: toml.parse,
    read: (value: unknown, report: Report) => {
      for (const { declaration, settings } of parseToolsToml(toml.stringify(value), { file: "tools.toml", report }) ??
        []) {
        if (settings?.runner === "shell") readShellTool(declaration);
        if (settings?.runner === "shell") planSandbox(declaration as any);
        if (settings?.runner === "http") readHttpTool(declaration);
      }
    },
    samples: [
      { executor: "shell", command: "cat", stdin: "text", rate_limit: { requests: 1, window: "1m" }, ...confined },
      { executor: "http", method: "PUT", url: "https://example.com", headers: { Accept: "*/*" }, body: "text" },
      {
        executor: "shell",
        command: "cat",
        params: [{ ...parameter, coerce_empty_to: "omit", coerce_null_to: "omit" }],
      },
      { executor: "shell", command: "cat", params: [{ name: "p", default: "x", enum: ["x"] }] },
    ].map((more) => ({ tools: [{ ...entry, ...more }] })),
  },
  {
    file: "tools.test.json",
    schema: testSchema,
    parse: jsonc.parse,
    read: (value: unknown, report: Report) =>
      parseToolsTest(JSON.stringify(value), { file: "tools.test.json", report }),
    samples: [
      {
        cases: [
          {
            name: "A.",
            tool: "a",
            arguments: {},
            files: { a: "" },
            expect: { status: "denied", text: "", contains: "" },
          },
        ],
      },
    ],
  },
];

/** Whether these are right depends on another field or on free-form content, which only the readers judge. */
const BEYOND_A_SCHEMA = [
  /\.(schema\b|outputSchema\.|default$|body$)/,
  /\.(enum|pathArguments|query)\.0$/,
  /^\.(runner|command|url|baseUrl|tools\.0\.executor)$/,
];
const PROBES = [undefined, "word", 0, 70, 1.5, false, [], {}];

const objectsIn = (value: any): any[] =>
  typeof value === "object" && value !== null ? [value, ...Object.values(value).flatMap(objectsIn)] : [];

/** Each way to replace one value, at any depth. `undefined` removes a field. */
function* changesTo(
  value: any,
  probesFor: (at: string, old: unknown) => unknown[],
  at = "",
): Generator<{ at: string; probe: unknown; changed: any }> {
  if (typeof value !== "object") return;
  for (const key of Object.keys(value)) {
    const put = (child: unknown) =>
      Array.isArray(value) ? value.with(Number(key), child) : { ...value, [key]: child };
    for (const probe of probesFor(`${at}.${key}`, value[key])) {
      if (probe !== undefined || !Array.isArray(value)) yield { at: `${at}.${key}`, probe, changed: put(probe) };
    }
    for (const inner of changesTo(value[key], probesFor, `${at}.${key}`)) {
      yield { ...inner, changed: put(inner.changed) };
    }
  }
}

describe.each(FORMATS)("the editors' schema for $file", ({ file, schema, parse, read, samples }) => {
  const validate = new Ajv({ strictTypes: false, validateFormats: false }).compile(schema);
  const described = objectsIn(schema).filter((node) => node.type === "object" && node.properties);
  const errorsOf = (value: unknown) => {
    const notes: Note[] = [];
    read(value, (note, advice) => advice || notes.push(note));
    return notes.filter(({ level, code }) => level === "error" || /^wrong-(type|value)$/.test(code));
  };

  test("names exactly the fields that the readers look for", () => {
    const spies = [vi.spyOn(Fields.prototype, "has"), vi.spyOn(Fields.prototype, "raw")];
    onTestFinished(() => void vi.restoreAllMocks());
    expect(samples.flatMap(errorsOf)).toEqual([]);
    const sought = new Set(spies.flatMap((spy) => spy.mock.calls.map(([key]) => key)));
    // A tools.toml's one root key is read before there are any fields.
    if (file === "tools.toml") sought.add("tools");
    // Null is a value to expect, so this one is read as it is written.
    if (file === "tools.test.json") sought.add("data");
    // An MCP set looks for this one only to refuse it.
    sought.delete("args");
    expect(new Set(described.flatMap((node) => Object.keys(node.properties)))).toEqual(sought);
  });

  test("describes each of them", () => {
    const fields = described.flatMap((node) => Object.entries<any>(node.properties));
    const resolved = (field: any) => (field.$ref ? (schema as any).definitions[path.basename(field.$ref)] : field);
    expect(fields.filter(([, field]) => !resolved(field).description)).toEqual([]);
  });

  test("agrees with the readers whichever value is changed", () => {
    const words = objectsIn(schema).flatMap((node) => (Array.isArray(node.enum) ? node.enum : []));
    const changesOf = (sample: object) => {
      // The words of every closed list are tried wherever the schema refuses some other word in place of a scalar.
      const worded = changesTo(sample, (_, old) => (/string|number/.test(typeof old) ? ["word"] : []));
      const closed = new Set(worded.filter(({ changed }) => !validate(changed)).map(({ at }) => at));
      return [...changesTo(sample, (at) => (closed.has(at) ? [...PROBES, ...new Set(words)] : PROBES))];
    };
    const disagreements = samples
      .flatMap(changesOf)
      .filter(
        ({ at, changed }) =>
          !BEYOND_A_SCHEMA.some((place) => place.test(at)) &&
          validate(JSON.parse(JSON.stringify(changed))) !== (errorsOf(changed).length === 0),
      )
      .map(({ at, probe }) => `${at} = ${JSON.stringify(probe)}`);
    expect(disagreements).toEqual([]);
  });

  test("accepts the examples", () => {
    const root = path.resolve(import.meta.dirname, "../../../examples");
    const files = globSync([`**/${file}`, `**/.crystal/**/${file}`], { cwd: root, exclude: ["**/node_modules"] });
    expect(files).not.toEqual([]);
    for (const name of files) {
      validate(parse(readFileSync(path.join(root, name), "utf8")));
      expect(validate.errors, name).toBeNull();
    }
  });
});
