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
])("the glob %j and the path %j match for %j", async (glob, file, decisions) => {
  expect(await decisionsFor({ file: [{ glob }] }, { file })).toEqual(decisions);
});

test("a protected folder protects what is in it", () => {
  const { covers: isProtected, bases } = compileProtectedPaths(["secrets", "**/*.tfstate", "keys/**"], ROOTS);
  const names = ["Secrets/a/b", "secrets", "a/.b/c.tfstate", "keys", "keys/a", "secrets-howto", "a/secrets", "a"];
  expect(names.filter((name) => isProtected(`${ROOTS.workspace}/${name}`))).toEqual(names.slice(0, 5));
  expect(bases).toEqual(["/w/[app]/secrets", "/w/[app]", "/w/[app]/keys"]);
});
