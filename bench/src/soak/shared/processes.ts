import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
import { CLI } from "../../programs.ts";
import type { Scratch } from "../../scratch.ts";

const POLL_MS = 50;
const NGINX_FOLDERS = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];

export interface Service extends AsyncDisposable {
  /** Gives the exit status, which a process that was killed does not have. */
  stop(signal: NodeJS.Signals): Promise<number | undefined>;
}

export function startReplica(scratch: Scratch, port: number): Promise<Service> {
  return start(scratch, port, process.execPath, [CLI, "serve", "--http", String(port)]);
}

/** Runs the configuration that the manual shows, on these ports in place of 8080, 8081 and 8082. */
export function startNginx(scratch: Scratch, ports: readonly [number, number, number]): Promise<Service> {
  const site = readFileSync(path.join(import.meta.dirname, "nginx.conf"), "utf8");
  const file = scratch.write(
    "nginx/nginx.conf",
    `daemon off;
master_process off;
pid nginx.pid;
events {}
http {
access_log off;
${NGINX_FOLDERS.map((name) => `${name}_temp_path ${name};`).join("\n")}
${site.replace(/:808([012])\b/g, (_, index) => `:${ports[Number(index)]}`)}
}`,
  );
  return start(scratch, ports[0], "nginx", ["-p", path.dirname(file), "-e", "error.log", "-c", file]);
}

async function start({ env, workspace }: Scratch, port: number, program: string, args: string[]): Promise<Service> {
  const PATH = `${env.PATH}:/usr/sbin`;
  const child = execa(program, args, {
    cwd: workspace,
    env: { ...env, PATH },
    extendEnv: false,
    stdin: "ignore",
    reject: false,
    forceKillAfterDelay: false,
  });
  while (!(await isHealthy(port))) {
    const ended = await Promise.race([child, sleep(POLL_MS)]);
    if (ended) throw new Error(`${program} did not start. ${ended.message ?? ended.stderr}`);
  }
  async function stop(signal: NodeJS.Signals): Promise<number | undefined> {
    child.kill(signal);
    return (await child).exitCode;
  }
  return {
    stop,
    async [Symbol.asyncDispose]() {
      await stop("SIGTERM");
    },
  };
}

function isHealthy(port: number): Promise<boolean> {
  return fetch(`http://127.0.0.1:${port}/healthz`).then(
    ({ ok }) => ok,
    () => false,
  );
}

export async function freePort(): Promise<number> {
  await using server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return (server.address() as AddressInfo).port;
}
