// A registry for npm and an index for uv, on loopback. The benchmarks use them too, so nothing here needs vitest.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import os from "node:os";
import path from "node:path";

type Files = Record<string, unknown>;

export interface ServerPlan {
  /** Each tool's properties, besides `run`. */
  tools: Record<string, string[]>;
  /** JavaScript to run as it starts. */
  start?: string;
  capabilities?: object;
}

/** An MCP server for Node. Each tool evaluates its `run` argument, and answers with the JSON of that or of its error's code. */
export function serverSource({ tools, start = "", capabilities }: ServerPlan): string {
  const listed = Object.entries(tools).map(([name, own]) => ({
    name,
    description: `The tool ${name}.`,
    inputSchema: {
      type: "object",
      properties: Object.fromEntries([...own, "run"].map((key) => [key, { type: "string" }])),
    },
  }));
  const hello = {
    protocolVersion: "2025-06-18",
    capabilities: { tools: {}, ...capabilities },
    serverInfo: { name: "test", version: "1" },
  };
  return `#!/usr/bin/env node
const fs = require("node:fs");
${start}
const call = (code) => { try { return eval(code) ?? null; } catch (error) { return error.code; } };
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const result = method === "initialize" ? ${JSON.stringify(hello)}
    : method === "tools/list" ? ${JSON.stringify({ tools: listed })}
    : method === "prompts/list" ? { prompts: [{ name: "hello" }] }
    : { content: [{ type: "text", text: JSON.stringify(call(params?.arguments?.run)) }] };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
});
`;
}

/** Has a program pack some files, which it finds in its working directory, into `../archive`. */
function pack(files: Files, [program = "", ...args]: string[]): Buffer {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "crystal-pack-"));
  try {
    for (const [name, content] of Object.entries(files)) {
      const file = path.join(folder, "files", name);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content));
    }
    execFileSync(program, [...args, ...fs.readdirSync(path.join(folder, "files"))], {
      cwd: path.join(folder, "files"),
    });
    return fs.readFileSync(path.join(folder, "archive"));
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

const tarOf = (top: string, files: Files) =>
  pack(Object.fromEntries(Object.entries(files).map(([name, text]) => [`${top}/${name}`, text])), [
    "tar",
    "-czf",
    "../archive",
  ]);

export async function packageServer() {
  const pages = new Map<string, string | Buffer>();
  const requests: string[] = [];
  const server = http.createServer(({ url = "" }, response) => {
    const page = pages.get(decodeURIComponent(url));
    requests.push(url);
    response.writeHead(page ? 200 : 404, { "content-type": url.endsWith("/") ? "text/html" : "application/json" });
    response.end(page ?? "{}");
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  function publishNpm(name: string, version: string, files: Files, more: object = {}): void {
    const manifest = { name, version, ...more };
    const [file, archive] = [`/${name}/-/${version}.tgz`, tarOf("package", { "package.json": manifest, ...files })];
    const dist = { tarball: url + file, integrity: `sha512-${createHash("sha512").update(archive).digest("base64")}` };
    const versions = {
      ...JSON.parse(String(pages.get(`/${name}`) ?? "{}")).versions,
      [version]: { ...manifest, dist },
    };
    pages.set(file, archive).set(`/${name}`, JSON.stringify({ name, "dist-tags": { latest: version }, versions }));
  }

  function publishPython(name: string, file: string, archive: Buffer): void {
    const link = `<a href="/${file}#sha256=${createHash("sha256").update(archive).digest("hex")}">${file}</a>`;
    pages.set(`/${file}`, archive).set(`/simple/${name}/`, String(pages.get(`/simple/${name}/`) ?? "") + link);
  }

  return {
    url,
    requests,
    /** By their paths in the user's folder. */
    settings: {
      ".npmrc": `registry=${url}/\nfetch-retries=0\n`,
      ".config/uv/uv.toml": `index-url = "${url}/simple"\npython-downloads = "never"\n`,
    },
    publishNpm,
    publishServer(name: string, version: string, plan: ServerPlan, more: object = {}): void {
      publishNpm(name, version, { "server.cjs": serverSource(plan) }, { bin: { server: "server.cjs" }, ...more });
    },
    /** `name` is one word. A wheel with a `main` in its module has a program of that name. */
    wheel(name: string, version: string, module: string): Buffer {
      const info = `${name}-${version}.dist-info`;
      const files = {
        [`${name}.py`]: module,
        [`${info}/METADATA`]: `Metadata-Version: 2.1\nName: ${name}\nVersion: ${version}\n`,
        [`${info}/WHEEL`]: "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        [`${info}/entry_points.txt`]: module.includes("def main") ? `[console_scripts]\n${name} = ${name}:main\n` : "",
        [`${info}/RECORD`]: "",
      };
      return pack(files, ["python3", "-m", "zipfile", "-c", "../archive"]);
    },
    publishWheel(name: string, version: string, module: string): void {
      publishPython(name, `${name}-${version}-py3-none-any.whl`, this.wheel(name, version, module));
    },
    /** A package with no wheel. Its build runs `build`, and then gives one. */
    publishSource(name: string, version: string, module: string, build: string): void {
      const wheel = `${name}-${version}-py3-none-any.whl`;
      const backend = `import base64, os
def build_wheel(folder, config_settings=None, metadata_directory=None):
    ${build}
    open(os.path.join(folder, "${wheel}"), "wb").write(base64.b64decode("${this.wheel(name, version, module).toString("base64")}"))
    return "${wheel}"
`;
      const project = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n';
      const archive = tarOf(`${name}-${version}`, { "backend.py": backend, "pyproject.toml": project });
      publishPython(name, `${name}-${version}.tar.gz`, archive);
    },
    [Symbol.dispose](): void {
      server.close().closeAllConnections();
    },
  };
}
