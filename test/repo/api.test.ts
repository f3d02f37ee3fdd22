// Reads the API reports, which `pnpm api:check` holds to the built types.
import { expect, test } from "vitest";
import { markdownFiles, nodesOf } from "../../scripts/repo/markdown.ts";
import { entryPoints, isInternal, libraries, read } from "../../scripts/repo/workspace.ts";

const wordsOf = (code: string) => code.match(/\w+/g) ?? [];
const namesIn = (pages: string[]) =>
  new Set(
    pages
      .flatMap((page) => nodesOf(read(page)))
      .flatMap((node) => (node.type === "code" || node.type === "inlineCode" ? wordsOf(node.value) : [])),
  );

function declarationsIn(report: string) {
  const pattern = /^\/\/ @(public|internal).*\n(export )?(?:abstract )?\w+ (\w+)[^]*?\n\n/gm;
  return [...report.matchAll(pattern)].map(([text, tag, exported, name]) => ({
    name: name!,
    internal: tag === "internal",
    exported: exported !== undefined,
    mentions: wordsOf(text.replaceAll(/\/\/.*/g, "")),
  }));
}

/** A type that a documented name takes or gives is documented with it. */
function undocumented(declarations: ReturnType<typeof declarationsIn>, documented: Set<string>) {
  const offered = declarations.filter(({ internal }) => !internal);
  const known = new Set(documented);
  for (const name of known) {
    for (const word of offered.flatMap((each) => (each.name === name ? each.mentions : []))) known.add(word);
  }
  return offered.filter(({ name, exported }) => exported && !known.has(name)).map(({ name }) => name);
}

const declarations = libraries.flatMap((library) =>
  entryPoints(library)
    .filter(({ specifier }) => !isInternal(specifier))
    .flatMap(({ specifier, name }) =>
      declarationsIn(read(`${library.folder}/api/${name}.api.md`)).map((each) => ({ ...each, specifier, library })),
    ),
);
const tagged = declarations.filter(({ internal, exported }) => internal && exported);
const manual = markdownFiles().filter((page) => /^(docs\/|packages\/[^/]+\/README|README)/.test(page));

test("every export is documented, or tagged @internal", () => {
  expect(undocumented(declarations, namesIn(manual))).toEqual([]);
});

test("only what was released is tagged: new plumbing goes under an /internal entry", () => {
  const released: Record<string, { values: string[]; types: string[] }> = JSON.parse(
    read("test/repo/fixtures/released-api.json"),
  );
  const isReleased = ({ specifier, name }: (typeof tagged)[number]) =>
    Object.values(released[specifier] ?? {}).some((names) => names.includes(name));
  expect(tagged.filter((each) => !isReleased(each)).map(({ name }) => name)).toEqual([]);
});

test("a README leaves out its package's @internal names", () => {
  const shown = tagged.filter(({ name, library }) => namesIn([`${library.folder}/README.md`]).has(name));
  expect(shown.map(({ specifier, name }) => `${specifier}: ${name}`)).toEqual([]);
});

test("an export that no page reaches is found", () => {
  const report = [
    "// @public\nexport function open(options: Options): void;",
    "// @public (undocumented)\nexport interface Options {\n    // Not Stray\n    size: number;\n}",
    "// @internal\nexport function plumb(stray: Stray): void;",
    "// @public\nexport type Stray = string;",
    "",
  ].join("\n\n");
  expect(undocumented(declarationsIn(report), new Set(["open", "plumb"]))).toEqual(["Stray"]);
});
