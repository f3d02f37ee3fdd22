import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { execa } from "execa";
import { publint } from "publint";
import { world } from "test-kit";
import { environmentOf } from "test-kit/cli";
import { afterAll, beforeAll, describe, expect, inject, test } from "vitest";
import { pack } from "../../scripts/repo/tarballs.ts";
import { cli, entryPoints, examplePrograms, libraries, ROOT, read, root } from "../../scripts/repo/workspace.ts";
import { promisedOutput } from "./promised-output.ts";

const USED_BY_EXAMPLES = ["@opentelemetry/api", "@opentelemetry/sdk-trace-base", "@types/node", "zod"];

const packages = [...libraries, cli];
const scratch = mkdtempSync(path.join(tmpdir(), "crystal consumer "));
const tarballs: Record<string, string> = {};

const withNpm = { env: { HOME: inject("npmHome") }, stdin: "ignore" } as const;
const tool = (name: string, args: string[]) =>
  execa(name, args, { preferLocal: true, localDir: ROOT, stdin: "ignore" });
const packed = async (folder: string, file: string) =>
  (await execa("tar", ["-xzOf", tarballs[folder]!, `package/${file}`], { stripFinalNewline: false })).stdout;

/** Add each release's new names to the list, and never take one out. */
function importsOfReleasedNames() {
  const released: Record<string, { values: string[]; types: string[] }> = JSON.parse(
    read("test/repo/fixtures/released-api.json"),
  );
  const statements = Object.entries(released).map(([specifier, { values, types }], index) => {
    const names = [...values, ...types.map((name) => `type ${name}`)];
    return `export { ${names.map((name) => `${name} as ${name.replace("type ", "")}${index}`).join(", ")} } from "${specifier}";\n`;
  });
  return statements.join("");
}

beforeAll(async () => {
  for (const each of packages) tarballs[each.folder] = await pack(each, scratch);
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

describe.each(packages.map(({ folder }) => folder))("the tarball of %s", (folder) => {
  test("passes publint", async () => {
    const tarball = new Uint8Array(readFileSync(tarballs[folder]!)).buffer;
    expect((await publint({ pack: { tarball }, level: "warning" })).messages).toEqual([]);
  });

  test("holds the README and the licence, and no source or tests", async () => {
    expect(await packed(folder, "LICENSE")).toBe(read("LICENSE"));
    expect(await packed(folder, "README.md")).toBe(read(`${folder}/README.md`));
    expect((await execa("tar", ["-tzf", tarballs[folder]!])).stdout).not.toMatch(/^package\/(src|test)\//m);
  });
});

describe.each(libraries.map((library) => [library.folder, library] as const))("%s", (folder, { manifest }) => {
  test("publishes the entry points that it has in the checkout", () => {
    expect(Object.keys(manifest.publishConfig!.exports)).toEqual(Object.keys(manifest.exports!));
  });

  test("has types that attw finds right", async () => {
    const result = await checkPackage(createPackageFromTarballData(new Uint8Array(readFileSync(tarballs[folder]!))));
    // The packages are ES modules alone, so what `require` would find does not matter.
    const matters = (problem: object) =>
      !("resolutionKind" in problem && ["node10", "node16-cjs"].includes(String(problem.resolutionKind)));
    expect(result.types ? result.problems.filter(matters) : "no types").toEqual([]);
  });
});

describe("a project that installs the libraries", () => {
  const programs = ["test/repo/fixtures/consumer.ts", ...examplePrograms()];
  const copyOf = (file: string) => path.join(scratch, file.replaceAll("/", "-"));

  beforeAll(async () => {
    const entries = libraries.flatMap(entryPoints).map(({ specifier }) => `import "${specifier}";\n`);
    const compilerOptions = { module: "nodenext", target: "esnext", types: ["node"], strict: true, noEmit: true };
    const dependencies = {
      ...Object.fromEntries(libraries.map(({ folder, manifest }) => [manifest.name, `file:${tarballs[folder]}`])),
      ...Object.fromEntries(USED_BY_EXAMPLES.map((name) => [name, root.manifest.devDependencies![name]])),
      // The types of `ai` need these, and it does not say so.
      "@types/json-schema": "^7",
    };
    writeFileSync(copyOf("package.json"), JSON.stringify({ private: true, type: "module", dependencies }));
    writeFileSync(copyOf("tsconfig.json"), JSON.stringify({ compilerOptions }));
    writeFileSync(copyOf("entries.ts"), entries.join(""));
    writeFileSync(copyOf("released.ts"), importsOfReleasedNames());
    for (const file of programs) copyFileSync(path.join(ROOT, file), copyOf(file));
    await execa("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline"], { cwd: scratch, ...withNpm });
  });

  function run(file: string, w = world()) {
    const env = environmentOf(w, { NODE_COMPILE_CACHE: path.join(scratch, "node_modules/.cache") });
    return execa(process.execPath, [copyOf(file)], { cwd: w.workspace, env, extendEnv: false, stdin: "ignore" });
  }

  test("type-checks against every entry point and example", async () => {
    expect((await tool("tsc", ["--project", scratch])).stdout).toBe("");
  });

  test("imports every entry point, in silence", async () => {
    expect(await run("entries.ts")).toMatchObject({ stdout: "", stderr: "" });
  });

  // The type check above covers the released types.
  test("imports every released name from where it was released", async () => {
    expect(await run("released.ts")).toMatchObject({ stdout: "", stderr: "" });
  });

  test.for(examplePrograms())("runs %s in an empty folder, and it prints what it says", async (file) => {
    const w = world();
    const { stdout } = await run(file, w);
    expect(stdout).not.toBe("");
    expect(stdout.trimEnd().replaceAll(w.root, "").split("\n")).toEqual(promisedOutput(read(file)));
  });

  const lines = ["exec", "isolate", "process", "shell", "http"].map((kind) => `success: from ${kind}`);

  test("runs a host with each released runner", async () => {
    expect((await run("test/repo/fixtures/consumer.ts")).stdout.split("\n")).toEqual(lines);
  });

  test.for([
    ["esm", "bundle.mjs"],
    ["cjs", "bundle.cjs"],
  ])("runs it too from a plain esbuild bundle, as %s", async ([format, file]) => {
    const external = ["--external:isolated-vm", "--external:esbuild"];
    const entry = copyOf("test/repo/fixtures/consumer.ts");
    await tool("esbuild", [
      entry,
      "--bundle",
      "--platform=node",
      `--format=${format}`,
      ...external,
      `--outfile=${copyOf(file!)}`,
    ]);
    expect((await run(file!)).stdout.split("\n")).toEqual(lines);
  });
});

describe("the CLI", () => {
  test("ships the licences of what it bundles", async () => {
    const notices = await packed(cli.folder, "dist/THIRD-PARTY-NOTICES.txt");
    for (const name of ["@modelcontextprotocol/server", "ai", "ajv", "fast-uri", "jsonc-parser", "smol-toml"]) {
      expect(notices).toMatch(new RegExp(`^${name} \\d.*\n\n\\s*\\S`, "m"));
    }
  });

  test("installs from its tarball, and runs new, test and call", { timeout: 300_000 }, async () => {
    const { stdout } = await execa(process.execPath, ["scripts/try-install.ts", "tarball"], { cwd: ROOT, ...withNpm });
    expect(stdout).toBe("tarball: installed, and ran new, test and call");
  });

  test("is what the root package installs from a git URL", () => {
    expect(root.manifest).toMatchObject({ name: cli.manifest.name, version: cli.manifest.version });
    expect(root.manifest.dependencies).toEqual(cli.manifest.dependencies);
    expect(root.manifest.optionalDependencies).toEqual(cli.manifest.optionalDependencies);
    expect(root.manifest.bin).toEqual({ "crystal-tools": `${cli.folder}/${cli.manifest.bin!["crystal-tools"]}` });
    // npm reads that file, and knows neither of these.
    expect(read("package.json")).not.toMatch(/"(workspace|catalog):/);
  });
});

test("the lockfile names no registry, so it works with any mirror", () => {
  expect(read("pnpm-lock.yaml")).not.toMatch(/[\s{](tarball|registry):/);
});
