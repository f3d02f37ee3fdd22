import { isBuiltin } from "node:module";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { cli, filesIn, type Package, packages, read } from "../../scripts/repo/workspace.ts";
import { INLINED } from "../../tsdown.base.ts";
import { importsOf } from "./imports.ts";

/** The table of the architecture page: each package, and what it imports besides `contract` and `files`. */
const ROWS = [...read("docs/architecture.md").matchAll(/^\| `([a-z*-]+)` \|.*\|(.*)\|$/gm)].map(
  ([, name, imports]) => ({
    name: name!,
    imports: imports!.match(/[a-z-]+/g) ?? [],
  }),
);
const rowOf = (folder: string) => ROWS.find(({ name }) => path.matchesGlob(folder, `packages/${name}`));

/** The files that import by a computed name: a set's own code, in that set's own process, and the home's plugins. */
const LOADERS = ["packages/runner-module/src/guest/process/modules.ts", "packages/sets/src/sets/plugins.ts"];

const sourcesIn = (folder: string) => filesIn(`${folder}/src`).filter((file) => /\.[cm]?[jt]s$/.test(file));
const parsed: Record<string, { file: string; specifier: string }[]> = {};
const importsIn = (folder: string) =>
  (parsed[folder] ??= sourcesIn(folder).flatMap((file) =>
    importsOf(read(file)).map((specifier) => ({ file, specifier })),
  ));
const isOurs = (specifier: string) => /^(@crystal-tools\/|crystal-tools$)/.test(specifier);
const isPackage = (specifier: string) => !isBuiltin(specifier) && !/^(\.|<|virtual:)/.test(specifier);
const packageOf = (specifier: string) => specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
const neededBy = ({ manifest }: Package) =>
  Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies, ...manifest.peerDependencies });

test("every way to name a module is seen, and text that only looks like one is not", () => {
  const code = `
    import a from "a"; import type { B } from "b"; import "c"; export * from "d"; export type { E } from "e";
    await import("f"); type G = typeof import("g"); process.getBuiltinModule("h"); require("i"); import(a);
    fields.require("no"); const text = 'import "no"'; // import "no"`;
  expect(importsOf(code)).toEqual(["a", "b", "c", "d", "e", "f", "g", "h", "i", "<computed>"]);
});

test("every library has its row in the table", () => {
  expect(packages.filter(({ folder }) => !rowOf(folder))).toEqual([]);
});

test.each(ROWS)("the row of $name names only rows above it, and only what is imported", (row) => {
  const above = ROWS.slice(0, ROWS.indexOf(row)).map(({ name }) => name);
  const members = packages.filter(({ folder }) => rowOf(folder) === row);
  const imported = members.flatMap(({ folder }) => importsIn(folder)).map(({ specifier }) => packageOf(specifier));
  expect(row.imports.filter((name) => !above.includes(name) || !imported.includes(`@crystal-tools/${name}`))).toEqual(
    [],
  );
});

describe.each(packages.map((library) => [library.folder, library] as const))("%s", (folder, library) => {
  const allowed = [...(rowOf(folder)?.imports ?? []), "contract", "files"].map((name) => `@crystal-tools/${name}`);
  const imports = importsIn(folder);

  test("imports only the layers below it", () => {
    const isAllowed = (specifier: string) => allowed.includes(specifier) || allowed.includes(packageOf(specifier));
    expect(imports.filter(({ specifier }) => isOurs(specifier) && !isAllowed(specifier))).toEqual([]);
  });

  test("lists only the layers below it in package.json", () => {
    const listed = [...neededBy(library), ...Object.keys(library.manifest.devDependencies ?? {})];
    expect(listed.filter((name) => isOurs(name) && !allowed.map(packageOf).includes(name))).toEqual([]);
  });

  test("depends on exactly the packages that it imports", () => {
    const imported = imports.map(({ specifier }) => specifier).filter(isPackage);
    const inlined = [...INLINED, "@crystal-tools/files"].filter((name) => library.manifest.devDependencies?.[name]);
    expect(new Set([...neededBy(library), ...inlined])).toEqual(new Set(imported.map(packageOf)));
  });
});

test("the CLI lists every package that it imports", () => {
  const listed = [...neededBy(cli), ...Object.keys(cli.manifest.devDependencies ?? {})];
  const imported = importsIn(cli.folder).filter(({ specifier }) => isPackage(specifier));
  expect(imported.filter(({ specifier }) => !listed.includes(packageOf(specifier)))).toEqual([]);
});

test("no source gets round the table by a path or a computed name", () => {
  const escapes = [...packages, cli].flatMap(({ folder }) =>
    importsIn(folder).filter(({ file, specifier }) => {
      if (specifier === "<computed>") return !LOADERS.includes(file);
      return specifier.startsWith(".") && !path.posix.join(file, "..", specifier).startsWith(`${folder}/`);
    }),
  );
  expect(escapes).toEqual([]);
});

test("the contract imports nothing", () => {
  expect(importsIn("packages/contract").filter(({ specifier }) => !specifier.startsWith("."))).toEqual([]);
});

test("the host never imports a runner", () => {
  expect(importsIn("packages/host").filter(({ specifier }) => specifier.includes("/runner-"))).toEqual([]);
});

test("manifest does no I/O", () => {
  // Its globals are held to the same rule by the linter.
  expect(importsIn("packages/manifest").filter(({ specifier }) => isBuiltin(specifier))).toEqual([]);
});

describe("folders import one way", () => {
  /** A folder's files count as one node in its parent. */
  function cyclesAmong(imports: { file: string; specifier: string }[]) {
    const edges = new Map<string, Set<string>>();
    for (const { file, specifier } of imports.filter(({ specifier }) => specifier.startsWith("."))) {
      const [from, to] = [file, path.posix.join(file, "..", specifier)].map((each) => each.split("/")) as [
        string[],
        string[],
      ];
      const fork = from.findIndex((name, depth) => name !== to[depth]);
      const [source, target] = [from, to].map((parts) => parts.slice(0, fork + 1).join("/")) as [string, string];
      edges.set(source, (edges.get(source) ?? new Set()).add(target));
    }
    const reach = (start: string) => {
      const seen = new Set(edges.get(start));
      for (const node of seen) for (const next of edges.get(node) ?? []) seen.add(next);
      return seen;
    };
    return [...edges.keys()].filter((node) => !path.extname(node) && reach(node).has(node));
  }

  test.each([...packages, cli].map(({ folder }) => folder))("in %s", (folder) => {
    expect(cyclesAmong(importsIn(folder))).toEqual([]);
  });

  test("two that need each other are found, even through different files", () => {
    const imports = [
      { file: "src/a/one.ts", specifier: "../b/two.ts" },
      { file: "src/b/three.ts", specifier: "../a/four.ts" },
    ];
    expect(cyclesAmong(imports)).toEqual(["src/a", "src/b"]);
    expect(cyclesAmong(imports.slice(1))).toEqual([]);
  });
});
