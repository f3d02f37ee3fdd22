import { compileProtectedPaths } from "@crystal-tools/policy/rules";
import { expect, test } from "vitest";
import { decisionsFor, ROOTS } from "./calls.ts";

const ALL = ["allow", "ask", "deny"];
const TIGHT = ["ask", "deny"];

test.each([
  ["docs/**", "docs", ALL],
  ["docs/**", "docs/.a/b\nc", ALL],
  ["docs/**", ".", []],
  ["docs/**", "docs-old/a", []],
  ["docs/**", "vendor/docs/a", []],
  ["docs/**", "DOCS/a", TIGHT],
  ["docs/", "docs/a/b", ALL],
  ["./docs//*.md", "docs/a.md", ALL],
  ["docs", "docs/a", []],
  ["docs/*", "docs", []],
  ["docs/*", "docs/a/b", []],
  ["**", "/elsewhere/a", []],
  ["**/*.key", "line\nbreak/.a.key", ALL],
  ["**/*.key", "a.KEY", TIGHT],
  ["**/build/**", "a/build", ALL],
  ["apps/*/**", "apps/web", ALL],
  ["{docs,src}/**", "src/a", ALL],
  ["*/(auth)/**", "app/(auth)/page.tsx", ALL],
  ["*/(auth)/**", "app/auth/page.tsx", []],
  ["app/[id]/**", "app/[id]/page.tsx", ALL],
  ["*/a+b|c$", "x/a+b|c$", ALL],
  ["a[*][[][{]", "a*[{", ALL],
  ["**/*.{key,pem}", "a/b.pem", ALL],
  ["{a,b/c}/**", "b/c", ALL],
  ["{[A-z],x}y", "_y", ALL],
  ["[Z-a]", "_", ALL],
  ['*/it\'s "a" #1!@.txt', 'x/it\'s "a" #1!@.txt', ALL],
  ["{keys/**,*.pem}", "keys/a/b", ALL],
  ["c++?", "c++x", ALL],
  ["[!a-z]*", "Makefile", ALL],
  ["caf\u00e9/**", "cafe\u0301/a", TIGHT],
  ["../sibling/**", "/w/sibling/a", ALL],
  ["/etc/*.conf", "/etc/a.conf", ALL],
  ["/**", "/etc/a", ALL],
  ["~/diary/**", "/real/ada/diary/a", ALL],
  ["linked/**", "/vault/a", TIGHT],
  ["v{1..3}/[[:digit:]]", "v2/7", ALL],
  ["{keys/**,*.pem}", "keys", TIGHT],
  ["{secrets/,keys/}", "secrets/a", TIGHT],
  ["{secrets/,keys/}/*", "keys/a", TIGHT],
  ["{keys, secrets}/**", "secrets/a", TIGHT],
  ["{keys|secrets}/**", "secrets/a", TIGHT],
  ["keys/**, secrets/**", "secrets/a", TIGHT],
  ["**/*.{key}", "a.key", TIGHT],
  ["v{8..12}/*", "v11/a", TIGHT],
  ["**.key", "src/a.key", TIGHT],
  ["**.key", "src/a.keys", []],
  ["*(a|b[)]", "x(a|b)", ALL],
  ["secret**", "secrets/a/b", TIGHT],
  ["^keys/.*", "keys/a/b", TIGHT],
  [".*[.]key$", "src/a.key", TIGHT],
  ["keys/.*", "keys/a", []],
  ["keys/, secrets/", "secrets/a", TIGHT],
  ["a.pem|b.pem", "b.pem", TIGHT],
  ["[keys,secrets]/**", "secrets/a", TIGHT],
  ["@(a|b)/**", "b/c", TIGHT],
  ["@(a|b)/**", "c/b", []],
  ["src/(a|b)/*", "src/a/c", TIGHT],
])("the glob %j and the path %j match for %j", async (glob, file, decisions) => {
  expect(await decisionsFor({ file: [{ glob }] }, { file })).toEqual(decisions);
});

test("a protected folder protects what is in it", () => {
  const { covers: isProtected, bases } = compileProtectedPaths(["secrets", "**/*.tfstate", "keys/**"], ROOTS);
  const names = ["Secrets/a/b", "secrets", "a/.b/c.tfstate", "keys", "keys/a", "secrets-howto", "a/secrets", "a"];
  expect(names.filter((name) => isProtected(`${ROOTS.workspace}/${name}`))).toEqual(names.slice(0, 5));
  expect(bases).toEqual(["/w/[app]/secrets", "/w/[app]", "/w/[app]/keys"]);
});

// A matcher that backtracks would not finish these in years.
test.each([
  ["**/*-*-*-*-*-*-*-*-*.log", "-".repeat(30_000), ".log"],
  ["**/a/**/a/**/a/**/a/**/a/**/a/**/b", "a/".repeat(15_000), "b"],
  [`${"{a,aa}".repeat(100)}b`, "a".repeat(150), "b"],
  // This one passes through more states than the matcher keeps.
  [
    `*a${"?".repeat(14)}b`,
    [...Array(450).keys()]
      .map((n) => n.toString(2))
      .join("")
      .replaceAll("1", "a"),
    `a${"x".repeat(14)}b`,
  ],
])("matching is bounded for %j", async (glob, name, ending) => {
  expect(await decisionsFor({ file: [{ glob }] }, { file: `${name}.x` })).toEqual([]);
  expect(await decisionsFor({ file: [{ glob }] }, { file: name + ending })).toEqual(ALL);
});

test("a name that is too much work to match is in doubt", async () => {
  const counting = [...Array(5000).keys()].map((n) => n.toString(2).replaceAll("1", "a")).join("");
  const when = { file: [{ glob: `*a${"?".repeat(20)}b` }] };
  for (const ending of [".x", `a${"x".repeat(20)}b`]) {
    expect(await decisionsFor(when, { file: counting + ending })).toEqual(TIGHT);
  }
});

test("a protected path covers what was plainly meant", () => {
  const { covers } = compileProtectedPaths(["{secrets/,keys/}", "@(a|b)", "**.pem"], ROOTS);
  const names = ["keys/a", "b/c", "x/y.pem", "c/b"];
  expect(names.filter((name) => covers(`${ROOTS.workspace}/${name}`))).toEqual(names.slice(0, 3));
});
