import fs from "node:fs";
import { shellRunner } from "@crystal-tools/runner-shell";
import { until, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { hasSandbox } from "test-kit/sandbox";
import { expect, test } from "vitest";

const entry = (name: string, command: string, more = "") =>
  `[[tools]]\nname = "${name}"\ndescription = "A tool."\nexecutor = "shell"\ncommand = '''${command}'''\n${more}\n`;

test("a privileged call needs the operator even when the author waived approval", async () => {
  const w = world();
  w.toml(entry("nested", 'sh -c "printf %s {{q}}"', "requires_approval = false"));
  const host = await hostIn(w, { runners: [shellRunner()] });
  const call = (q: string) => host.call({ name: "nested", arguments: { q } });
  expect(await call("plain")).toMatchObject({ status: "success", text: "plain" });
  expect(await call("a; : > ran")).toMatchObject({ status: "denied" });
  expect(w.exists("app/ran")).toBe(false);
});

test("a value that cannot be used is invalid before anyone is asked", async () => {
  const w = world();
  w.toml(entry("twice", "echo $(( {{n}} * 2 ))"));
  const host = await hostIn(w, { runners: [shellRunner()], operator: () => expect.unreachable() });
  expect(await host.call({ name: "twice", arguments: { n: "1 + 1" } })).toMatchObject({ status: "invalid" });
});

test("a here-document in a file with CRLF line ends still ends", async () => {
  const w = world();
  w.toml(entry("note", "\ncat <<'EOF'\n{{q}}\nEOF\nprintf end\n").replaceAll("\n", "\r\n"));
  const host = await hostIn(w, { runners: [shellRunner()], operator: () => "once" });
  expect(await host.call({ name: "note", arguments: { q: "a\r\nb" } })).toMatchObject({ text: "a\r\nb\nend" });
});

test("the file of arguments is gone after a cancelled call", async () => {
  const w = world();
  w.toml(entry("slow", 'printf %s "$OPENCRABS_PARAMS" > next; mv next where; exec sleep 600'));
  const host = await hostIn(w, { runners: [shellRunner()], operator: () => "once" });
  const cancel = new AbortController();
  const call = host.call({ name: "slow", arguments: {} }, { signal: cancel.signal });
  await until(() => w.exists("app/where"), "the tool has started");
  expect(fs.existsSync(w.read("app/where"))).toBe(true);
  cancel.abort();
  await call;
  expect(fs.existsSync(w.read("app/where"))).toBe(false);
});

test.skipIf(!hasSandbox)("a sandboxed tool has its arguments and its permissions, and not the home", async () => {
  const w = world();
  const [rows, toml] = [w.write("data/rows.csv", "rows\n"), `${w.home}/tools.toml`];
  const command = `cat ${rows} "$OPENCRABS_PARAMS"; if [ -r ${toml} ]; then echo ' home'; fi`;
  const confined = `sandbox = true\npermissions = { read = ["${w.at("data")}"] }`;
  w.toml(entry("free", command) + entry("confined", command, confined));
  const host = await hostIn(w, { runners: [shellRunner()], approval: "full" });

  expect((await host.call({ name: "free" })).text).toBe("rows\n{} home\n");
  expect((await host.call({ name: "confined" })).text).toBe("rows\n{}");
});
