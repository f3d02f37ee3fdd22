import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import type { AddressInfo, Server } from "node:net";
import path from "node:path";
import { execa } from "execa";
import { writeFiles } from "./files.ts";

/** Each as `host:port`, on loopback. */
export interface Servers {
  /** The registries and a git remote, over HTTPS, with a certificate from `authority`. */
  readonly secure: string;
  readonly plain: string;
  readonly database: string;
  readonly authority: string;
}

export const PASSWORD = "made-up-password";

const WHEEL = "acme-1.0-py3-none-any.whl";
const SOURCES = {
  "package/package.json": { name: "acme", version: "1.0.0", bin: { acme: "cli.js" } },
  "package/cli.js": '#!/usr/bin/env node\nconsole.log("acme from npm");\n',
  "acme.py": 'NAME = "acme from the index"\n',
  "acme-1.0.dist-info/METADATA": "Metadata-Version: 2.1\nName: acme\nVersion: 1.0\n",
  "acme-1.0.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
  "acme-1.0.dist-info/RECORD":
    "acme.py,,\nacme-1.0.dist-info/METADATA,,\nacme-1.0.dist-info/WHEEL,,\nacme-1.0.dist-info/RECORD,,\n",
  "acme-1.0.0/Cargo.toml": '[package]\nname = "acme"\nversion = "1.0.0"\nedition = "2021"\n',
  "acme-1.0.0/src/lib.rs": 'pub const NAME: &str = "acme from the registry";\n',
  "site/hello.txt": "hello\n",
  password: PASSWORD,
};
const PREPARE = `
tar czf site/acme.tgz package; tar czf site/acme.crate acme-1.0.0
python3 -m zipfile -c site/${WHEEL} acme.py acme-1.0.dist-info
git init -q -b main package; git -C package add .; git -C package -c user.name=Bo -c user.email=bo@example.com commit -qm acme
git clone -q --bare package site/acme.git; git -C site/acme.git update-server-info
new='req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2'
openssl $new -subj /CN=Company -keyout ca.key -out ca.pem -addext keyUsage=keyCertSign
openssl $new -subj /CN=localhost -keyout site.key -out site.pem -CA ca.pem -CAkey ca.key \\
  -addext basicConstraints=CA:FALSE -addext subjectAltName=DNS:localhost`;

export async function startServers(folder: string, stack: AsyncDisposableStack): Promise<Servers> {
  writeFiles(folder, SOURCES);
  await execa("sh", ["-ec", PREPARE], { cwd: folder, env: { HOME: folder } });
  const read = (name: string): Buffer => readFileSync(path.join(folder, name));
  const serve: http.RequestListener = (request, response) => {
    const { pathname } = new URL(request.url as string, "http://site");
    const file = path.join(folder, "site", pathname, pathname.endsWith("/") ? "index.html" : "");
    if (!existsSync(file) || !statSync(file).isFile()) return void response.writeHead(404).end();
    response
      .writeHead(200, { "content-type": file.endsWith(".html") ? "text/html" : "application/json" })
      .end(readFileSync(file));
  };
  const secure = await listen(https.createServer({ key: read("site.key"), cert: read("site.pem") }, serve), stack);
  const plain = await listen(http.createServer(serve), stack);

  const digest = (name: string, method: string): string =>
    createHash(method)
      .update(read(`site/${name}`))
      .digest("hex");
  const dist = { tarball: `https://${secure}/acme.tgz`, shasum: digest("acme.tgz", "sha1") };
  writeFiles(path.join(folder, "site"), {
    "npm/acme": {
      name: "acme",
      "dist-tags": { latest: "1.0.0" },
      time: { "1.0.0": "2020-01-01T00:00:00.000Z" },
      versions: { "1.0.0": { ...SOURCES["package/package.json"], dist } },
    },
    "simple/acme/index.html": `<!DOCTYPE html><a href="/${WHEEL}#sha256=${digest(WHEEL, "sha256")}">${WHEEL}</a>`,
    "cargo/config.json": { dl: `https://${secure}/{crate}.crate` },
    "cargo/ac/me/acme": { name: "acme", vers: "1.0.0", deps: [], features: {}, cksum: digest("acme.crate", "sha256") },
  });
  return { secure, plain, database: await startDatabase(folder, stack), authority: String(read("ca.pem")) };
}

async function listen(server: Server, stack: AsyncDisposableStack): Promise<string> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  stack.defer(() => void server.close());
  return `localhost:${(server.unref().address() as AddressInfo).port}`;
}

async function startDatabase(folder: string, stack: AsyncDisposableStack): Promise<string> {
  const finding = new AsyncDisposableStack();
  const address = await listen(http.createServer(), finding);
  await finding.disposeAsync();
  const bin = `/usr/lib/postgresql/${readdirSync("/usr/lib/postgresql").at(-1)}/bin`;
  const run = (program: string, ...args: string[]) =>
    execa(path.join(bin, program), ["-D", "data", ...args], { cwd: folder });
  await run("initdb", "--username=ada", "--auth=scram-sha-256", "--pwfile=password", "--no-sync");
  await run("pg_ctl", "--log=postgres.log", "-o", `-h 127.0.0.1 -p ${address.split(":")[1]} -k ''`, "start");
  stack.defer(() => run("pg_ctl", "--mode=immediate", "stop").then(() => {}));
  return address;
}
