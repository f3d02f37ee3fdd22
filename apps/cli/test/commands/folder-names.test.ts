import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createInterface } from "node:readline";
import { loopback, world } from "test-kit";
import { cliIn, environmentOf } from "test-kit/cli";
import { expect, onTestFinished, test } from "vitest";
import { directCli } from "../direct.ts";

const ODD = `é e\u0301 日本 ש 😀 'a' "b" #1 %41 100% $HOME $& \`c\` ?[d]*`;

/** Every place has such a name: the user's folder, the home, the workspace, the temp folder and a linked set. */
function oddWorld() {
  const plain = world();
  const [user = "", workspace = "", temp = ""] = ["user", "app", "tmp"].map((name) => plain.at(`${name} ${ODD}`));
  for (const folder of [user, workspace, temp]) fs.mkdirSync(folder);
  return { ...plain, user, workspace, temp, home: `${user}/.crystal` };
}

const MODULE = `import { readFileSync } from "node:fs";
import { defineTool } from "@crystal-tools/contract";
import { name } from "./name.ts";
export default defineTool({ name, description: "A tool.", schema: { type: "object", properties: { fail: {} } },
  invoke({ fail }, { workspaceRoot }) {
    if (fail) throw new Error("asked to");
    return readFileSync(workspaceRoot + "/note", "utf8") + readFileSync(new URL("./own", import.meta.url), "utf8");
  } });`;

test("new makes sets that validate and pass their tests, and prints commands that work", async () => {
  const w = oddWorld();
  const cli = directCli(w);
  let printed = "";
  for (const template of ["sh", "node", "module"]) {
    // Only the bundle has the files of a module set.
    const { run } = template === "module" ? cliIn(w) : cli;
    printed = (await run(["new", `by_${template}`, "--template", template, "--workspace", w.workspace])).stdout;
  }
  expect(await cli.run(["validate", "--strict"])).toMatchObject({ code: 0, stderr: "" });
  expect(await cli.run(["test"])).toMatchObject({ code: 0, stdout: expect.stringContaining("3 passed") });

  const lastWord = `printf %s ${/--workspace (.*)/.exec(printed)?.[1]}`;
  expect(execFileSync("sh", ["-c", lastWord], { encoding: "utf8" })).toBe(w.workspace);
});

test("every runner answers through the server that connect describes", async () => {
  const w = oddWorld();
  w.write(`${w.workspace}/note`, "note, ");
  const linkedSet = (name: string, files: Record<string, unknown>) => {
    for (const [file, content] of Object.entries({ own: "own", ...files })) {
      w.write(`sets ${ODD}/${name}/${file}`, content);
    }
    w.link(`${w.home}/tools/${name}`, w.at(`sets ${ODD}/${name}`));
  };
  linkedSet("exec", {
    "tools.json": { runner: "exec", description: "A tool.", schema: {}, command: ["run", "./own"] },
    run: '#!/bin/sh\ntest -d "$CRYSTAL_TOOL_DATA" && cat "$CRYSTAL_WORKSPACE/note" "$1"\n',
  });
  for (const isolation of ["isolate", "process"]) {
    const code = { "index.ts": MODULE, "name.ts": `export const name = "${isolation}";` };
    linkedSet(isolation, { "tools.json": { runner: "module", entry: "index.ts", isolation }, ...code });
  }
  const { url } = await loopback((_, response) => response.end("note, own"));
  const tool = (name: string) => `[[tools]]\nname = "${name}"\ndescription = "A tool."\nexecutor = "${name}"\n`;
  const shell = `command = 'test -f "$OPENCRABS_PARAMS" && cat note && printf own'`;
  w.write(`${w.home}/tools.toml`, `${tool("shell")}${shell}\n${tool("http")}url = "${url}"\n`);

  const connect = await cliIn(w).run(["connect", "pi", "--approval", "full"]);
  const { command, args } = JSON.parse(connect.stdout).mcpServers["crystal-tools"];
  const server = spawn(command, args, { cwd: "/", env: environmentOf(w) });
  onTestFinished(() => void server.kill("SIGKILL"));
  let logged = "";
  server.stderr.setEncoding("utf8").on("data", (text: string) => (logged += text));
  const replies = createInterface({ input: server.stdout });
  async function call(name: string, values = {}) {
    const params = { name, arguments: values };
    server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params })}\n`);
    return JSON.parse((await once(replies, "line"))[0]).result.content[0].text;
  }

  for (const name of ["exec", "isolate", "process", "shell", "http"]) expect(await call(name), name).toBe("note, own");
  for (const name of ["isolate", "process"]) {
    logged = "";
    await call(name, { fail: true });
    await expect.poll(() => logged, { timeout: 30_000 }).toContain("index.ts:6");
  }
});
