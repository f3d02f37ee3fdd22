import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import { CERTIFICATE_VARIABLES, PROXY_VARIABLES } from "@crystal-tools/network/internal";
import { parse as parseToml } from "smol-toml";
import { execManifest, type World, world } from "test-kit";
import { BIN } from "test-kit/cli";
import { expect, test } from "vitest";
import { directCli } from "../direct.ts";

const NAME = "crystal-tools";
const NETWORK = [...PROXY_VARIABLES, ...CERTIFICATE_VARIABLES];
const inJson = (key: string) => (text: string) => JSON.parse(text)[key][NAME];

/** Reads the server's entry as each client would. */
const READERS: Record<string, (text: string) => any> = {
  "claude-code": (text) => JSON.parse(String(execFileSync("sh", ["-c", `claude() { printf %s "$4"; }; ${text}`]))),
  codex: (text) => (parseToml(text) as any).mcp_servers[NAME],
  "claude-desktop": inJson("mcpServers"),
  gemini: inJson("mcpServers"),
  opencode: inJson("mcp"),
  pi: inJson("mcpServers"),
  cursor: inJson("mcpServers"),
  vscode: inJson("servers"),
};

async function entryFor(w: World, client: string, flags: string[] = []) {
  const { code, stdout, stderr } = await directCli(w).run(["connect", client, ...flags], {
    env: { TOKEN: "s3cret", CRYSTAL_TOKEN: "s3cret" },
  });
  expect(code, stderr).toBe(0);
  expect(stdout + stderr).not.toContain("s3cret");
  return { entry: READERS[client]?.(stdout), stderr };
}

test.for([
  ["claude-code", { type: "stdio", timeout: 1_560_000 }],
  ["claude-desktop", {}],
  ["codex", { env_vars: ["TOKEN", ...NETWORK], tool_timeout_sec: 1560 }],
  ["gemini", { env: { TOKEN: "${TOKEN}" }, timeout: 1_560_000 }],
  ["opencode", { type: "local", timeout: 1_560_000 }],
  ["pi", { exposure: "direct", timeout: 1560 }],
  ["cursor", { type: "stdio", env: { TOKEN: "${env:TOKEN}" } }],
  ["vscode", { type: "stdio", env: { TOKEN: "${env:TOKEN}" } }],
] as const)("%s gets its own settings and exact paths, and nothing is written", async ([client, settings]) => {
  const w = world();
  const workspace = w.at(`it's "a" \\ \`b\` $(c) é\n\u007f\u202e`);
  mkdirSync(workspace);
  w.set("home", "slow", execManifest(["true"], {}, { timeoutSeconds: 900 }));
  w.toml(`[[tools]]
name = "status"
description = "Asks."
executor = "http"
url = "http://127.0.0.1/status"
headers = { Authorization = "Bearer {{env.TOKEN}}" }`);
  const before = readdirSync(w.root, { recursive: true }).filter((file) => !String(file).startsWith("tmp"));

  const { entry, stderr } = await entryFor(w, client, ["--workspace", workspace]);
  const { command, args = [], ...rest } = entry;
  const flags = ["--workspace", workspace, "--home", w.home, "--approval", "default"];
  expect([command, ...args].flat()).toEqual([process.execPath, BIN, "serve", ...flags]);
  expect(rest).toEqual(settings);
  expect(stderr).toContain("TOKEN");
  expect(readdirSync(w.root, { recursive: true }).filter((file) => !String(file).startsWith("tmp"))).toEqual(before);
});

test("the options that shape a server are passed on", async () => {
  const flags = [
    "--approval",
    "full",
    "--catalog",
    "plan",
    "--disable-tool",
    "tool_manage",
    "--no-images",
    "--sandbox",
    "--watch",
    "--structured",
    "off",
  ];
  expect((await entryFor(world(), "pi", flags)).entry.args.slice(-flags.length)).toEqual(flags);
});

test("a module's variables are forwarded, and the reviewer's key when it reviews", async () => {
  const w = world();
  w.config({ crystalTools: { model: { baseUrl: "http://127.0.0.1/v1", name: "m", apiKeyEnv: "MODEL_KEY" } } });
  const source = `import { defineTool } from "@crystal-tools/contract";
export default defineTool({ name: "reads", description: "Reads.", schema: { type: "object" }, invoke: () => "" });`;
  w.set(
    "home",
    "reads",
    { runner: "module", entry: "index.mjs", permissions: { env: ["TOKEN"] } },
    { "index.mjs": source },
  );

  expect((await entryFor(w, "codex")).entry.env_vars).toEqual(["TOKEN", ...NETWORK]);
  expect((await entryFor(w, "codex", ["--approval", "review"])).entry.env_vars).toEqual([
    "MODEL_KEY",
    "TOKEN",
    ...NETWORK,
  ]);
});

test("a program's variables are forwarded, with or without a sandbox, and the certificates that are set", async () => {
  const w = world();
  w.set("home", "boxed", execManifest(["true"], {}, { sandbox: true, permissions: { env: ["REGION"] } }));
  w.set("home", "bare", execManifest(["true"], {}, { permissions: { env: ["STAGE"] } }));
  const env = { SSL_CERT_FILE: "/company.pem", SSL_CERT_DIR: "", HTTPS_PROXY: "ada:s3cret@127.0.0.1:1" };
  const connect = (...args: string[]) => directCli(w).run(["connect", ...args], { env });

  expect(Object.keys(READERS.gemini?.((await connect("gemini")).stdout).env)).toEqual([
    "REGION",
    "STAGE",
    "SSL_CERT_FILE",
  ]);
  const { stdout, stderr } = await connect("claude-desktop");
  expect(stderr).toMatch(/"env".*REGION,\s+STAGE,\s+SSL_CERT_FILE,\s+HTTPS_PROXY/s);
  expect(stdout + stderr).not.toMatch(/s3cret|company/);
  expect((await connect("claude-desktop", "--portable")).code).toBe(2);
});

test("a set that awaits trust is named, and its timeout is covered as far as a timer can", async () => {
  const w = world();
  w.set("project", "newcomer", execManifest(["true"], {}, { timeoutSeconds: "unlimited" }));
  const { entry, stderr } = await entryFor(w, "gemini");
  expect(stderr).toContain("crystal-tools trust newcomer");
  expect(entry.timeout).toBe(2_147_483_000);

  const { document } = await directCli(w).json(["connect", "gemini"]);
  const keys = ["client", "configuration", "command", "args", "variables", "timeoutSeconds", "untrusted", "notes"];
  expect(Object.keys(document)).toEqual(keys);
  expect(document.untrusted).toEqual(["newcomer"]);

  await directCli(w).run(["trust"]);
  expect((await entryFor(w, "gemini")).stderr).not.toContain("newcomer");
});

test("a path that the client would expand gets a warning", async () => {
  const w = world();
  mkdirSync(w.at("$HOME"));
  const flags = ["--workspace", w.at("$HOME")];
  expect((await entryFor(w, "gemini", flags)).stderr).toContain("will read $HOME");
  expect((await entryFor(w, "codex", flags)).stderr).not.toContain("$HOME");
});

test("a shell command's variables are forwarded, apart from its own and the system's", async () => {
  const w = world();
  w.toml(`[[tools]]
name = "report"
description = "Reports."
executor = "shell"
command = 'OWN=1; REGION=\${REGION:-eu}; echo $OWN $REGION $HOME $CRYSTAL_SESSION $lower "key=$TOKEN"'`);
  expect((await entryFor(w, "codex")).entry.env_vars).toEqual(["REGION", "TOKEN", ...NETWORK]);
});

test.for(Object.keys(READERS).filter((client) => client !== "claude-desktop"))(
  "a portable configuration for %s names nothing of this machine",
  async (client) => {
    const { entry } = await entryFor(world(), client, ["--portable", "--approval", "full"]);
    const workspace = client === "cursor" || client === "vscode" ? ["--workspace", "${workspaceFolder}"] : [];
    expect([entry.command, entry.args ?? []].flat()).toEqual([
      "crystal-tools",
      "serve",
      ...workspace,
      "--approval",
      "full",
    ]);
  },
);

const URL = "https://tools.example.com/mcp";
const bearer = (reference: string) => ({ url: URL, headers: { Authorization: `Bearer ${reference}` } });

test.for([
  ["claude-code", { type: "http", ...bearer("${CRYSTAL_TOKEN}") }],
  ["codex", { url: URL, bearer_token_env_var: "CRYSTAL_TOKEN" }],
  ["gemini", { type: "http", ...bearer("${CRYSTAL_TOKEN}") }],
  ["opencode", { type: "remote", oauth: false, ...bearer("{env:CRYSTAL_TOKEN}") }],
  ["pi", bearer("${CRYSTAL_TOKEN}")],
  ["cursor", bearer("${env:CRYSTAL_TOKEN}")],
  ["vscode", { type: "http", ...bearer("${env:CRYSTAL_TOKEN}") }],
] as const)("%s reads its token for a shared server from a variable", async ([client, settings]) => {
  const { entry, stderr } = await entryFor(world(), client, ["--url", URL]);
  expect(entry).toMatchObject(settings);
  expect(stderr).not.toContain("warning");
});

test("a doubtful address gets a warning, and one with a password is refused without being shown", async () => {
  const cli = directCli(world());
  const { document } = await cli.json(["connect", "pi", "--url", "http://tools.example.com", "--approval", "full"]);
  expect(document.notes).toMatchObject(
    [/--approval/, /\/mcp/, /unencrypted/].map((words) => ({ message: expect.stringMatching(words) })),
  );

  for (const url of ["https://ada:s3cret@tools.example.com/mcp", "ada:s3cret@tools.example.com"]) {
    const { code, stdout, stderr } = await cli.run(["connect", "pi", "--url", url]);
    expect([code, stdout]).toEqual([2, ""]);
    expect(stderr).not.toContain("s3cret");
  }
});
