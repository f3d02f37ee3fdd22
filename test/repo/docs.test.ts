import { existsSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { anchorsOf, linksOf, markdownFiles } from "../../scripts/repo/markdown.ts";
import { withFreshSnippets } from "../../scripts/repo/snippets.ts";
import { libraries, ROOT, read } from "../../scripts/repo/workspace.ts";

const pages = markdownFiles();

function resolves(page: string, url: string) {
  const [target = "", anchor] = url.split("#").map(decodeURIComponent);
  const file = target ? path.join(target.startsWith("/") ? "." : path.dirname(page), target) : page;
  if (file.startsWith("..") || !existsSync(path.join(ROOT, file))) return false;
  return !anchor || !file.endsWith(".md") || anchorsOf(read(file)).includes(anchor);
}

test("every snippet is its file (`pnpm snippets` copies them in)", () => {
  for (const page of pages) expect.soft(read(page), page).toBe(withFreshSnippets(page, read(page), read));
});

test("every relative link and anchor resolves", () => {
  const broken = pages.flatMap((page) =>
    linksOf(read(page))
      .filter(({ url }) => !URL.canParse(url) && !resolves(page, url))
      .map(({ url, line }) => `${page}:${line}: ${url}`),
  );
  expect(broken).toEqual([]);
});

const publicLibraries = libraries.filter(({ manifest }) => manifest.exports?.["."]);

test.each(publicLibraries.map(({ folder }) => folder))("the README of %s quotes its example", (folder) => {
  expect(read(`${folder}/README.md`)).toContain(`<!-- file: ${folder}/example.ts -->`);
});

test("a link to a missing page or heading does not resolve", () => {
  expect(resolves("docs/architecture.md", "../apps/cli/README.md#crystal-tools")).toBe(true);
  expect(resolves("docs/architecture.md", "../apps/cli/README.md#no-such-heading")).toBe(false);
  expect(resolves("docs/architecture.md", "no-such-page.md")).toBe(false);
});

describe("copying a snippet in", () => {
  const sync = (lines: string[], content: string) =>
    withFreshSnippets("page.md", lines.join("\n"), () => content).split("\n");

  test("keeps the language, the margin and the text around", () => {
    const page = (...code: string[]) => ["- Run:", "  <!-- file: a -->", "  ```sh", ...code, "  ```", "", "End."];
    expect(sync(page("  old"), "one\n\ntwo\n")).toEqual(page("  one", "", "  two"));
  });

  test("lengthens the fence around a file that holds one", () => {
    expect(sync(["<!-- file: a -->", "```", "```"], "```\n")).toEqual(["<!-- file: a -->", "````", "```", "````"]);
  });

  test("names the line of a marker that has no fence or no file", () => {
    expect(() => sync(["", "<!-- file: a -->", "Text."], "")).toThrow("page.md:2: put a code fence");
    expect(() => withFreshSnippets("page.md", "<!-- file: gone -->\n```\n```", read)).toThrow(
      "page.md:1: cannot read gone",
    );
  });
});
