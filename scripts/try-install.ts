// Installs the CLI as a user would, into an empty folder outside the checkout, and does its main job there.
// usage: scripts/env pnpm try-install [tarball] [git] [global]
// `git` and `global` install the last commit, and build it anew.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { pack } from "./repo/tarballs.ts";
import { cli, ROOT } from "./repo/workspace.ts";

const GIT_URL = `git+${pathToFileURL(ROOT).href}`;

/** Each installs into a folder, and gives the folder that then holds the command. */
const WAYS = new Map<string, (folder: string) => Promise<string>>([
  ["tarball", async (folder) => installLocally(folder, await pack(cli, folder))],
  ["git", (folder) => installLocally(folder, GIT_URL)],
  ["global", installGlobally],
]);

async function npmInstall(cwd: string, ...args: string[]) {
  // A user has none of the checkout's programs, nor the variables that `pnpm run` adds.
  const PATH = process.env.PATH?.split(path.delimiter).filter((folder) => !/node_modules|\.toolchain.bin/.test(folder));
  const env = { PATH: PATH?.join(path.delimiter), npm_config_user_agent: undefined, npm_execpath: undefined };
  await execa("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", ...args], {
    cwd,
    env,
    stdin: "ignore",
  });
}

async function installLocally(folder: string, source: string) {
  writeFileSync(path.join(folder, "package.json"), '{ "private": true }\n');
  await npmInstall(folder, source);
  return path.join(folder, "node_modules/.bin");
}

async function installGlobally(folder: string) {
  await npmInstall(folder, "--global", "--prefix", folder, "--install-links", GIT_URL);
  return path.join(folder, "bin");
}

async function use(bin: string, cwd: string, home: string) {
  const env = { PATH: `${path.dirname(process.execPath)}${path.delimiter}/usr/bin${path.delimiter}/bin`, HOME: home };
  const run = async (...args: string[]) =>
    (await execa(path.join(bin, "crystal-tools"), args, { cwd, env, extendEnv: false, stdin: "ignore" })).stdout;

  assert.equal(await run("--version"), cli.manifest.version);
  const [installed = ""] =
    /^.*node_modules.crystal-tools(?=.)/.exec(realpathSync(path.join(bin, "crystal-tools"))) ?? [];
  const { name, version } = JSON.parse(readFileSync(path.join(installed, "package.json"), "utf8"));
  assert.deepEqual([name, version], ["crystal-tools", cli.manifest.version]);
  assert.deepEqual(
    readdirSync(path.join(installed, "schemas")),
    readdirSync(path.join(ROOT, "packages/manifest/schemas")),
  );
  for (const template of ["module", "node", "sh"]) {
    const name = `greet_${template}`;
    await run("new", name, "--template", template);
    assert.match(await run("test", name), /\b1 passed/);
    assert.equal(await run("call", name, "name=World", "--yes"), "Hello, World!");
  }
}

for (const way of process.argv.length > 2 ? process.argv.slice(2) : WAYS.keys()) {
  const install = WAYS.get(way);
  if (!install) {
    console.error(`There is no way to install called "${way}". Choose from: ${[...WAYS.keys()].join(", ")}.`);
    process.exit(2);
  }
  const scratch = realpathSync(mkdtempSync(path.join(tmpdir(), "crystal install ")));
  const empty = (name: string) => mkdirSync(path.join(scratch, name), { recursive: true }) as string;
  try {
    await use(await install(empty("install")), empty("workspace"), empty("home"));
    console.log(`${way}: installed, and ran new, test and call`);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
