import { once } from "node:events";
import net from "node:net";
import { loopback } from "test-kit";
import { hasSandbox } from "test-kit/sandbox";
import { describe, expect, onTestFinished, test } from "vitest";
import { confinedWorld, hostRule } from "./confined.ts";

describe.skipIf(!hasSandbox)("the relay", () => {
  test("a program reaches its own server and a listed port, and only the host's are reported", async () => {
    const w = confinedWorld();
    const [listed, other] = [
      await loopback((_, reply) => reply.end("listed ")),
      await loopback((_, reply) => reply.end()),
    ];
    const heard: string[] = [];
    const watchHosts = () => (outcome, host, port) => heard.push(`${outcome} ${host}:${port}`);
    w.write("app/page", "own ");
    const script = `python3 -m http.server 8000 >/dev/null 2>&1 &
until curl -sf --noproxy '*' -o /dev/null 127.0.0.1:8000; do sleep 0.05; done
curl -sf localhost:8000/page; curl -sfp 127.0.0.1:8000/page; curl -sf ${listed.url}; curl -sf ${other.url}; ls /proc/self/fd | wc -l`;
    const output = await w.sh(script, { sandbox: w.rights({ network: [hostRule(listed.url)], watchHosts }) });
    expect(output.text).toBe("own own listed 4\n");
    expect([heard, other.requests]).toEqual([[`reached ${listed.host}`, `refused ${other.host}`], []]);
  });

  test("a tcp:// host needs no proxy, and may reply long after a half-close", async () => {
    const w = confinedWorld();
    const server = net.createServer({ allowHalfOpen: true }, (socket) => {
      // Longer than socat waits by default.
      socket.resume().once("end", () => setTimeout(() => socket.end("late"), 700));
    });
    onTestFinished(() => void server.close());
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { port } = server.address() as net.AddressInfo;
    const network = ["localhost", "db.invalid"].map((host) => ({ ...hostRule(`http://${host}:${port}`), tcp: true }));
    const script = `getent hosts db.invalid; echo x | socat -t 9 - TCP4:localhost:${port}`;
    const sandbox = w.rights({ network });
    expect((await w.sh(script, { sandbox })).text).toMatch(/^127\.\S+ +db\.invalid\nlate$/);
  });

  test('only "*" keeps the host\'s proxy variables, and each sandbox gets its certificates', async () => {
    const w = confinedWorld();
    w.write("user/certs/notes.txt", "private\n");
    w.link("user/certs/1234abcd.0", w.write("user/company/root.pem", "second\n"));
    Object.assign(w.env, {
      HTTPS_PROXY: "http://proxy.invalid",
      SSL_CERT_DIR: w.at("user/certs"),
      CURL_CA_BUNDLE: w.user,
    });
    w.env.SSL_CERT_FILE = w.write("user/company/ca.pem", "first\n");
    const script = 'cat "$SSL_CERT_FILE" "$SSL_CERT_DIR"/* "$CURL_CA_BUNDLE/diary.txt"; printf %s "$HTTPS_PROXY"';
    expect((await w.sh(script)).text).toBe("first\nsecond\n");
    expect((await w.sh(script, { sandbox: w.rights({ network: "*" }) })).text).toBe(
      "first\nsecond\nhttp://proxy.invalid",
    );
  });
});
