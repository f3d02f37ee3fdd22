import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import path from "node:path";
import tls from "node:tls";
import { addRulesAndAudit } from "../../policy.ts";
import { Scratch } from "../../scratch.ts";
import { EXEC_ECHO } from "../../sets.ts";
import { openHost } from "../embedded.ts";
import { interleave, microsecondsEach, type Row, type Sample, type Samples } from "../measure.ts";

export const STAND_IN_ROWS: readonly Row[] = [
  { name: "curl over HTTPS with a stand-in / tunnelled", unit: "µs", target: 1.3, measure: curl },
];

const TOKEN = "made-up-benchmark-token";
const CERTIFY =
  "req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=api -addext subjectAltName=IP:127.0.0.1";

/** The same sandboxed tool, with and without `hosts`. Each trusts the usual roots and the server, as a user's curl would. */
async function curl(): Promise<Samples> {
  using scratch = new Scratch();
  using cleanup = new DisposableStack();
  execFileSync("openssl", CERTIFY.split(" "), { cwd: scratch.root, stdio: "pipe" });
  const [key, cert = ""] = ["key", "cert"].map((name) => readFileSync(path.join(scratch.root, name), "utf8"));
  const roots = [...cleanup.adopt(tls.getCACertificates(), tls.setDefaultCACertificates), cert];
  tls.setDefaultCACertificates(roots);
  // Node lists a system root several times, and curl would parse every copy, for the baseline alone.
  const bundle = scratch.write("roots.pem", [...new Set(tls.getCACertificates("system")), cert].join("\n"));

  await using server = createServer({ key, cert }, ({ headers }, response) => {
    response.end(headers.authorization === `Bearer ${TOKEN}` ? "welcome" : "unknown");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const hosts = [`127.0.0.1:${(server.address() as AddressInfo).port}`];
  const command = ["sh", "-c", `exec curl --silent --header "Authorization: Bearer $TOKEN" https://${hosts[0]}/`];
  const tool = { ...EXEC_ECHO, command, sandbox: true, permissions: { network: hosts } };
  scratch.addSet("swapped", { ...tool, secrets: { TOKEN: { hosts } } });
  scratch.addSet("tunnelled", { ...tool, secrets: ["TOKEN"] });
  addRulesAndAudit(scratch);
  await using host = await openHost(scratch, { env: { ...scratch.env, TOKEN, CURL_CA_BUNDLE: bundle } });

  const calls = (name: string): Sample =>
    microsecondsEach(5, async () =>
      assert.equal((await host.call({ name, arguments: { text: "hello" } })).text, "welcome"),
    );
  return await interleave(calls("swapped"), calls("tunnelled"), { warmUp: 4, counted: 20 });
}
