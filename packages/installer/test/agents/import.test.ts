import { expect, test } from "vitest";
import { setsForImport } from "../../src/agents/import.ts";
import { seemsSecret, withoutUrlCredentials } from "../../src/agents/secrets.ts";

function convert(server: unknown, name = "my server") {
  const content = Buffer.from(JSON.stringify({ mcpServers: { [name]: server } }));
  const { servers, notes } = setsForImport(content, "/app/.mcp.json", "/app");
  return { ...servers[0], codes: notes.map(({ code }) => code), all: JSON.stringify({ servers, notes }) };
}

test.each([
  [
    { command: "npx", args: ["-y", "pkg", "${workspaceFolder}/src", 80] },
    { command: ["npx", "-y", "pkg", "./src", "80"] },
  ],
  [{ command: "uvx mcp-server-git" }, { command: ["uvx", "mcp-server-git"] }],
  [{ command: "/opt/My App/server" }, { command: ["/opt/My App/server"] }],
  [
    { command: "./bin/server", cwd: "/app/web" },
    { command: ["server"], workspacePath: ["web/bin"], cwd: "web" },
  ],
  [
    { command: "x", disabled: true, excludeTools: ["a"], disabledTools: ["b"] },
    { command: ["x"], enabled: false, exclude: ["a", "b"] },
  ],
  [{ command: "../bin/server" }, { command: ["/bin/server"] }],
  [{ httpUrl: "https://example.com/mcp" }, { url: "https://example.com/mcp" }],
  [
    { url: "https://example.com", headers: { Authorization: "Bearer ${env:TOKEN}" } },
    { url: "https://example.com", headers: { Authorization: "Bearer {{env.TOKEN}}" }, secrets: ["TOKEN"] },
  ],
])("%j is imported with no warning", (server, manifest) => {
  const converted = convert(server);
  expect([converted.manifest, converted.codes]).toEqual([{ runner: "mcp", ...manifest }, []]);
});

test.each([
  [{ command: "x", env: { KEY: "hush", PATH: "/hush" } }, { secrets: ["KEY"] }],
  [{ url: "https://example.com", headers: { "X-Key": "hush" } }, { headers: { "X-Key": "{{env.MY_SERVER_X_KEY}}" } }],
  [{ url: "https://example.com", headers: { A: "${A:-hush}" } }, { headers: { A: "{{env.MY_SERVER_A}}" } }],
  [{ url: "https://ada:hush@example.com/" }, { url: "https://example.com/" }],
  [{ url: "https://ada:hush@${HOST}/" }, { url: "https://${HOST}/" }],
  [{ url: "https://example.com/?api_key=hush&team=a" }, { url: "https://example.com/?api_key=&team=a" }],
  [{ command: "x", args: ["--db=postgres://ada:hu@hush@db/app"] }, { command: ["x", "--db=postgres://db/app"] }],
  [{ command: "x", args: ["https://hush@a.test,redis://:hush@b"] }, { command: ["x", "https://a.test,redis://b"] }],
  [{ command: "x", args: ['postgres://ada:a "hush}@db'] }, { command: ["x", "postgres://db"] }],
  [{ command: "x", args: ["sqlserver://db;password=hush"] }, { command: ["x", "sqlserver://db;password="] }],
  [{ url: "https:ada:hush@example.com" }, undefined],
  [{ command: "x", env: "KEY=hush" }, undefined],
  [{ command: "x", args: "--key hush" }, undefined],
])("no value of %j is copied or quoted", (server, manifest) => {
  const converted = convert(server);
  expect(converted.all).not.toContain("hush");
  expect(converted.manifest).toEqual(manifest && expect.objectContaining(manifest));
});

test.each([
  [{ type: "ws", url: "https://example.com/ws" }, "unsupported-transport"],
  [{}, "missing-field"],
  [null, "wrong-type"],
  [{ command: "npx", args: ["crystal-tools", "serve"] }, "own-server"],
])("%j is skipped", (server, code) => {
  const { manifest, codes } = convert(server);
  expect([manifest, codes]).toEqual([undefined, [code]]);
});

test.each([
  { url: "https://${HOST}/mcp?token=abc" },
  { url: "https://example.com/mcp#key=abc" },
  { url: "https://example.com/marzipan/mcp", headers: { Authorization: "Bearer marzipan" } },
  { command: "x", args: ["--login=marzipan"], env: { LOGIN: "marzipan" } },
])("%j seems to hold a secret", (server) => {
  expect(convert(server).codes).toContain("possible-secret");
});

test.each(["hush", "'hush'", `"${"hush ".repeat(50)}`])("a syntax error at the value %s does not quote it", (value) => {
  const { notes } = setsForImport(Buffer.from(`{ "env": { "KEY": ${value}\n} }`), "/app/.mcp.json", "/app");
  expect(notes).toMatchObject([{ code: "syntax", line: 1, message: expect.not.stringContaining("hush") }]);
});

test("a server's name cannot lead out of the tree", () => {
  const names = ["../../x", "io.github/ada/notes", "1password", "…"].map(
    (name) => convert({ command: "x" }, name).name,
  );
  expect(names).toEqual(["x", "io.github-ada-notes", "mcp-1password", "mcp"]);
});

test.each([
  "ssh://git@example.com/a.git",
  '{"url":"https://example.com","mail":"ada@example.com"}',
  "https://example.com/?auth_type=oauth&token=false",
  "https://example.com/@ada?to=ada@example.com",
  "postgres://ada:${PASSWORD}@db/app?password=$PASSWORD",
  "https://ada:{{env.PASSWORD}}@example.com/?key={env:KEY}",
  "docker://node:20@sha256:0123abcd",
])("%s holds no credential to leave out", (url) => {
  expect(withoutUrlCredentials(url)).toBe(url);
});

test("what seems a secret is told from what does not", () => {
  const secrets = [
    ["abc", "--api-key"],
    ["--token=abc"],
    ["postgres://ada:pw@db/app"],
    ["/mcp?apiKey=abc"],
    ["ghp_madeupmadeup"],
    ["Authorization: Bearer abc"],
    ["/s/0123456789abcdef0123456789abcdef/mcp"],
  ];
  const plain = [
    ["@modelcontextprotocol/server-filesystem"],
    ["--verbose", "--no-auth"],
    ["GITHUB_TOKEN", "-e"],
    ["https://example.com/mcp?tenant=a"],
    ["--token=${TOKEN}"],
  ];
  expect(secrets.filter(([text = "", previous]) => !seemsSecret(text, previous))).toEqual([]);
  expect(plain.filter(([text = "", previous]) => seemsSecret(text, previous))).toEqual([]);
});

test.each([
  [{ A: "${B}" }, { secrets: { A: { from: "B" } } }],
  [{ A: "${env:B}", C: "{env:C}", D: "$E" }, { secrets: { A: { from: "B" }, C: {}, D: { from: "E" } } }],
  [{ A: "${A:-}" }, { secrets: { A: { optional: true } } }],
  [{ A: "${input:key}" }, { secrets: ["A"] }],
  [{ NODE_ENV: "production", PORT: 3000 }, { env: { NODE_ENV: "production", PORT: "3000" } }],
  [{ DB: "${workspaceFolder}/db" }, { env: { DB: "{{crystal.workspace}}/db" } }],
  [
    { VAULT: "/usr", HOOKED: "/no/such/folder" },
    { env: { VAULT: "/usr" }, secrets: ["HOOKED"] },
  ],
  [{ API_URL: "https://example.com/?k=a", PIN: "1234", WHAT: "ever" }, { secrets: ["API_URL", "PIN", "WHAT"] }],
])("the variables %j", (env, keys) => {
  expect(convert({ command: "x", env }).manifest).toEqual({ runner: "mcp", command: ["x"], ...keys });
});

test("a secret that the agent would put the workspace into cannot be stored as it is written", () => {
  expect(convert({ command: "x", env: { DB: "sqlite://${workspaceFolder}/db" } }).codes).toEqual(["not-expanded"]);
});

test.each([
  [{ url: "https://example.com/sse" }, { transport: "sse" }],
  [{ command: "x", tools: ["a"] }, { include: ["a"] }],
  [{ command: "x", exposure: "hidden" }, { enabled: false }],
  [
    { command: "x", exposure: "hidden", toolExposure: { "get_*": "direct", get_key: "hidden" } },
    { include: ["get_*"], exclude: ["get_key"] },
  ],
  [{ command: "x", sandboxEnabled: true }, { sandbox: true }],
])("%j keeps its transport and its restrictions", (server, keys) => {
  expect(convert(server).manifest).toMatchObject(keys);
});

test.each([
  ["config.toml", '[mcp_servers.a]\nurl = "https://example.com"\nbearer_token_env_var = "T"', { secrets: ["T"] }],
  ["config.toml", '[mcp_servers.a]\ncommand = "x"\nenv_vars = ["T"]', { secrets: ["T"] }],
  [
    "opencode.json",
    {
      mcp: { a: { type: "local", command: ["x"] } },
      tools: { "a_del*": false },
      permission: { a_drop: { "*": "deny" }, a_look: "ask" },
      agent: { plan: { permission: { a_save: "deny" } }, review: { tools: { "*": false } } },
    },
    { exclude: ["del*", "drop", "save"] },
  ],
  ["plugin.json", { a: { command: "x" } }, { command: ["x"] }],
  ["settings.json", { mcp: { allowed: ["b"] }, mcpServers: { a: { command: "x" } } }, { enabled: false }],
  [
    ".claude.json",
    {
      projects: { "/app": { mcpServers: { a: { command: "x" } } }, "/other": { mcpServers: { b: { command: "y" } } } },
    },
    { command: ["x"] },
  ],
])("%s is read: %j", (file, content, manifest) => {
  const text = typeof content === "string" ? content : JSON.stringify(content);
  expect(setsForImport(Buffer.from(text), file, "/app")).toMatchObject({
    servers: [{ name: "a", manifest }],
    notes: [],
  });
});
