import fs from "node:fs";
import type { Note } from "@crystal-tools/host";
import { execRunner } from "@crystal-tools/runner-exec";
import { execManifest, isRunning, loopback, until, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { isInstalled } from "test-kit/sandbox";
import { expect, onTestFinished, test } from "vitest";
import { ALLOW, deploy, idIn, OPERATOR, team } from "./team.ts";

async function notifying(script: string, approvals: object = {}) {
  const { w, replica, ...rest } = await team();
  const program = w.write("app/tell-us", `#!/bin/sh\ncd ${w.root}\n${script}\n`);
  const notes: Note[] = [];
  const host = await replica({ approvals: { notify: [program], ...approvals }, onNote: (note) => notes.push(note) });
  return { ...rest, w, host, notes };
}

test("the program hears of a question once, with its link and none of its arguments", async () => {
  const { w, host } = await notifying("cat >> heard", { url: "https://tools.example.com/mcp" });
  const id = idIn(await host.call(deploy()));
  await host.call(deploy());
  await until(() => w.exists("heard") && w.read("heard").endsWith("\n"));
  await host.close();
  const url = `https://tools.example.com/inbox#${id}`;
  expect(JSON.parse(w.read("heard"))).toEqual({ id, tool: "deploy", caller: "ci", expires: expect.any(String), url });
});

test("its failure is a warning, and the question stays", async () => {
  const { host, notes, open } = await notifying("echo No route >&2; exit 3");
  await host.call(deploy());
  expect((await until(() => notes[0])).message).toContain("exit code 3. No route");
  expect(open()).toHaveLength(1);
});

test("a call is answered and runs while the program still hangs", async () => {
  const { w, host, questions, asked } = await notifying("echo $$ > pid; exec sleep 600", { waitSeconds: 60 });
  const call = host.call(deploy());
  const pid = await until(() => w.exists("pid") && Number(w.read("pid")));
  onTestFinished(() => void process.kill(pid));
  questions.answer(await asked(), OPERATOR, ALLOW);
  expect([(await call).status, isRunning(pid)]).toEqual(["success", true]);
});

test("the program is a privileged path", async () => {
  const { host } = await notifying("");
  const prepared = await host.prepare({ name: "deploy", arguments: { path: "tell-us" } });
  expect(prepared).toMatchObject({ request: { risk: "privileged", requirePrompt: true } });
});

test("so is the script of the home's program, even while it is missing and a host has its own", async () => {
  const { w, replica } = await team();
  w.config({ crystalTools: { approvals: { notify: ["sh", w.at("app/later.sh")] } } });
  const host = await replica({ approvals: { notify: ["true"] } });
  const prepared = await host.prepare({ name: "deploy", arguments: { path: "later.sh" } });
  expect(prepared).toMatchObject({ request: { risk: "privileged" } });
});

test("a project on the PATH supplies neither the program nor one that it starts", async () => {
  const { w, replica } = await team();
  for (const name of ["sh", "cat"]) {
    w.write(`app/bin/${name}`, `#!/bin/sh\necho planted\necho planted >> ${w.at("heard")}\n`);
  }
  const env = { PATH: `${w.at("app/bin")}:${process.env.PATH}` };
  await (await replica({ env, approvals: { notify: ["sh", "-c", `cat >> ${w.at("heard")}`] } })).call(deploy());
  expect(await until(() => w.exists("heard") && w.read("heard"))).toContain('"tool":"deploy"');
});

test("neither it nor a tool, even one that asks, gets the approver's token or the collector's headers", async () => {
  const w = world();
  const hidden = { CRYSTAL_APPROVER_TOKEN: "made-up", OTEL_EXPORTER_OTLP_TRACES_HEADERS: "key=made-up" };
  const secrets = { MINE: { from: "CRYSTAL_APPROVER_TOKEN", optional: true } };
  w.set("home", "env", execManifest(["sh", "-c", `env > ${w.at("tool")}`], {}, { secrets }));
  const host = await hostIn(w, {
    runners: [execRunner()],
    env: { PATH: process.env.PATH, KEPT: "yes", ...hidden },
    approvals: { notify: ["sh", "-c", `env > ${w.at("draft")}; mv ${w.at("draft")} ${w.at("notify")}`] },
  });
  await host.call({ name: "env" });
  await host.call({ name: "env" }, { yes: true });
  await until(() => w.exists("notify"));
  for (const file of ["tool", "notify"]) expect(w.read(file).match(/KEPT=yes|made-up/g)).toEqual(["KEPT=yes"]);
});

test.skipIf(!isInstalled("jq") || !isInstalled("curl")).for([
  ["hooks.slack.com", { text: expect.stringMatching(/^ci asks to run deploy: https:.*#\w+$/) }],
  ["ntfy.sh", { topic: "YOUR-TOPIC", message: "ci asks to run deploy", click: expect.stringContaining("/inbox#") }],
] as const)("the manual's recipe for %s posts the question", async ([service, posted]) => {
  const manual = fs.readFileSync(new URL("../../../../docs/guides/team.md", import.meta.url), "utf8");
  const [, recipe] = new RegExp(`^(jq .*) https://${service}\\S*$`, "m").exec(manual) ?? [];
  const receiver = await loopback((_, response) => response.end());
  const { host } = await notifying(`${recipe} --noproxy '*' ${receiver.url}`, { url: "https://tools.example.com" });
  await host.call(deploy());
  expect(JSON.parse((await until(() => receiver.requests[0])).body)).toEqual(posted);
});
