import type { ServerResponse } from "node:http";
import { Readable } from "node:stream";
import { checkSandbox } from "@crystal-tools/process";
import { execRunner } from "@crystal-tools/runner-exec";
import { httpRunner } from "@crystal-tools/runner-http";
import { moduleRunner } from "@crystal-tools/runner-module";
import { shellRunner } from "@crystal-tools/runner-shell";
import { execManifest, loopback, type World, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { hasSandbox } from "test-kit/sandbox";
import { describe, expect, test } from "vitest";
import { watchLeftovers } from "./leftovers.ts";

/** Calls the world's `faulty` tool, and checks that the host, still open, has recovered and kept nothing. */
async function survives(w: World, status: string, args: object = {}, { warm = false } = {}) {
  w.set("home", "healthy", execManifest(["printf", "fine"]));
  const runners = [execRunner(), moduleRunner(), shellRunner(), httpRunner()];
  const host = await hostIn(w, { runners, approval: "full" });
  const answers = async () => {
    for (const name of warm ? ["healthy", "faulty"] : ["healthy"]) {
      await expect.poll(async () => (await host.call({ name, arguments: {} })).text, { timeout: 60_000 }).toBe("fine");
    }
  };
  await answers();
  const nothingIsLeft = watchLeftovers(w);

  expect(await host.call({ name: "faulty", arguments: args })).toMatchObject({ status });
  await answers();
  await nothingIsLeft();
}

const dynamicTool = (fields: string) => `[[tools]]\nname = "faulty"\ndescription = "A tool."\n${fields}\n`;
const patience = (status: string) => (status === "timeout" ? 1 : 100);

describe.for(["exec", "shell"])("a tool of the %s runner", (runner) => {
  test.for([
    ["never ends", "timeout", 'tail -f "$0"'],
    ["ignores SIGTERM and has grandchildren", "timeout", `trap '' TERM; (tail -f "$0" & wait) & wait`],
    ["floods both streams", "success", "yes | head -c 30000000 >&2 & yes | head -c 30000000; wait"],
    ["closes stdin early", "success", "exec <&-; printf deaf"],
    ["prints half a character", "success", "printf '\\342\\202'"],
    ["deletes its own directory", "success", 'rm -r "$(dirname "$0")"'],
  ] as const)("that %s leaves nothing behind", async ([, status, body]) => {
    const w = world();
    const script = w.write("user/.crystal/tools/faulty/run.sh", `${body}\n`);
    if (runner === "exec") {
      w.set("home", "faulty", execManifest(["sh", script], {}, { timeoutSeconds: patience(status) }));
    } else w.toml(dynamicTool(`executor = "shell"\ncommand = "sh '${script}'"\ntimeout_secs = ${patience(status)}`));
    await survives(w, status, runner === "exec" ? { padding: "x".repeat(2 ** 20) } : {});
  });
});

describe.skipIf(!hasSandbox)("a sandboxed tool with a listed host", () => {
  test.for([
    ["ignores SIGTERM and has a daemon", "timeout", `trap '' TERM; (setsid tail -f "$0" &); tail -f "$0"`],
    ["leaves a request open", "success", 'curl -s "$SITE" > begun & until [ -e asked ]; do sleep 0.01; done'],
    ["kills itself", "failure", "kill -KILL $$"],
    ["takes the rights to its output away", "success", "chmod 0 /dev/stdout /dev/stderr"],
  ] as const)("that %s leaves nothing behind", async ([, status, body]) => {
    const w = world();
    // Root's first sandbox starts to watch /etc, and Node keeps the descriptor for that.
    await checkSandbox();
    const site = await loopback(() => w.write("app/asked", ""));
    const script = w.write("user/.crystal/tools/faulty/run.sh", `${body}\n`);
    const fields = { sandbox: true, permissions: { network: [site.host] }, env: { SITE: site.url } };
    w.set("home", "faulty", execManifest(["sh", script], {}, { ...fields, timeoutSeconds: patience(status) }));
    await survives(w, status);
  });
});

describe.for(["isolate", "process"])("a module with %s isolation", (isolation) => {
  test.for([
    ["loops", "timeout", "for (;;);"],
    ["exhausts its heap", "failure", "for (const kept = []; ; ) kept.push(new Array(1000).fill(kept.length));"],
    ["rejects with nobody listening", "success", 'Promise.reject(new Error("unheard"));'],
    ["throws from a timer", "failure", 'await new Promise(() => setTimeout(() => { throw new Error("late"); }));'],
  ] as const)("that %s leaves nothing behind", async ([, status, fault]) => {
    const w = world();
    const code = `import { defineTool } from "@crystal-tools/contract";
      export default defineTool({ name: "faulty", description: "A tool.", schema: { type: "object" },
        async invoke({ misbehave }) { if (misbehave) { ${fault} } return "fine"; } });`;
    w.set(
      "home",
      "faulty",
      { runner: "module", entry: "index.js", isolation, memoryMb: 32, timeoutSeconds: patience(status) },
      { "index.js": code },
    );
    await survives(w, status, { misbehave: true }, { warm: true });
  });
});

describe("an HTTP server", () => {
  const mebibyte = Buffer.alloc(2 ** 20, "x");
  test.for<[string, string, (response: ServerResponse) => unknown]>([
    ["stalls", "timeout", (response) => response.write("so far")],
    ["resets", "failure", (response) => response.socket?.resetAndDestroy()],
    ["redirects in a circle", "failure", (response) => response.writeHead(302, { location: "/" }).end()],
    ["sends a gigabyte", "success", (response) => Readable.from(Array(1024).fill(mebibyte)).pipe(response)],
  ])("that %s leaves nothing behind", async ([, status, respond]) => {
    const w = world();
    const server = await loopback((_, response) => respond(response.setHeader("content-type", "text/plain")));
    w.toml(dynamicTool(`executor = "http"\nurl = "${server.url}/"\ntimeout_secs = ${patience(status)}`));
    await survives(w, status);
  });
});
