import { hasSandbox } from "test-kit/sandbox";
import { describe, expect, test } from "vitest";
import { versionWarning } from "../../src/sandbox/diagnose.ts";
import { confinedWorld, hostRule } from "./confined.ts";

function guardedWorld() {
  const w = confinedWorld();
  for (const file of ["app/.git/config", "app/.aws/credentials", "app/.env", "user/my notes/plan"]) {
    w.write(file, "text\n");
  }
  w.link("app/data", w.at("user/my notes"));
  const rights = { app: "write", "app/.git": "read", "app/.aws": "hidden", "app/.env": "hidden" };
  const paths = Object.entries(rights).map(([name, access]) => ({ path: w.at(name), access }));
  const section = async (script: string, more: object = {}) =>
    (await w.sh(script, { sandbox: w.rights({ paths, ...more }) })).footer;
  return { ...w, section };
}

describe.skipIf(!hasSandbox)("the [sandbox] section", () => {
  test.each([
    ["echo x > .git/config; true", /"\.git\/config" is read-only.*add "\.git" to permissions\.write/],
    ["touch .git/new 2>&1", /"\.git\/new" is read-only/],
    ["cat .aws/credentials", /"\.aws\/credentials" is hidden.*permissions\.read/],
    ["rm .env", /"\.env" is hidden.*permissions\.write/],
    [": > a; ln a ~/a", /like a disk of its own/],
    ["cat ~/diary.txt", /"~\/diary\.txt".*permissions\.read/],
    ["cat data/plan", /"~\/my notes\/plan".*permissions\.read/],
    ["ls ../user/'my notes'", /"~\/my notes".*permissions\.read/],
    ["mkdir /srv", /"\/srv".*permissions\.write/],
    ["python3 -c 'open(\"/opt/x/y.csv\")'", /"\/opt\/x\/y\.csv".*permissions\.read/],
    [
      "printf 'error: failed to create `/var/x`\\n\\nCaused by:\\n  Read-only file system (os error 30)\\n'",
      /"\/var\/x".*permissions\.write/,
    ],
    ["printf '\\033[31merror: \\033[m\\033[K/opt/x.c: No such file or directory'", /"\/opt\/x\.c"/],
    ["curl -sS http://reports.invalid", /no network.*permissions\.network/],
  ])("names the cause of %s, in one line", async (script, cause) => {
    expect((await guardedWorld().section(script))?.split("\n")).toEqual(["[sandbox]", expect.stringMatching(cause)]);
  });

  test("is absent when the sandbox is not the cause", async () => {
    const script = `cat missing .git/missing /etc/missing /bin/missing $TMPDIR/missing; ls .env .git/config; missing-program
echo 'GET /api/users 404 Not Found; AssertionError: /a != /b; if (error.code === "ECONNREFUSED" || error.code === "EROFS")'
: > locked; chmod 0 locked; cat locked; exit 1`;
    expect(await guardedWorld().section(script)).toBeUndefined();
  });

  test("says the same of a path outside, whether or not it exists or is a link", async () => {
    const w = guardedWorld();
    w.link("user/link", w.at("secret-place"));
    const sections = [];
    for (const name of ["diary.txt", "link", "nothing"]) {
      sections.push((await w.section(`cat ${w.user}/${name}`)).replaceAll(name, "NAME"));
    }
    expect(new Set(sections).size).toBe(1);
  });

  test("gives the command for a refused host, with no name that a shell would read, and tells of the proxy", async () => {
    const w = guardedWorld();
    const more = { alwaysProxied: true, setName: "docs" };
    const refused = await w.section(
      "curl -s http://a.invalid; printf 'CONNECT b;c.invalid:1 HTTP/1.1\\r\\n\\r\\n' | socat - TCP:127.0.0.1:61080",
      more,
    );
    expect(refused).toMatch(/b;c\.invalid:1.*permissions\.network.*crystal-tools permit docs a\.invalid:80$/);
    const [direct, network] = ["curl -sS --noproxy '*' http://a.invalid", [hostRule("http://a.invalid:1")]];
    expect(await w.section(direct, { network })).toContain("tcp://");
    const srt = confinedWorld("srt");
    expect((await srt.sh(direct, { sandbox: srt.rights({ network }) })).footer).toContain("With srt");
  });

  test("names an interpreter that is not shown, also behind the relay", async () => {
    const w = confinedWorld();
    const program = w.write("app/run", `#!${w.user}/bin/unseen\n`);
    for (const network of [[], [hostRule("http://a.invalid:1")]]) {
      const { text, footer = "" } = await w.sh("", { program, sandbox: w.rights({ network }) });
      expect(text + footer).toMatch(/\[sandbox\]\nThe interpreter ".*bin\/unseen" is not shown.*permissions\.read/);
    }
  });
});

test("a bubblewrap before 0.12.0 is warned of", () => {
  const warned = ["0.8.0", "0.11.9", "0.12.0", "1.0"].filter((version) =>
    versionWarning(version).join().includes("CVE"),
  );
  expect(warned).toEqual(["0.8.0", "0.11.9"]);
});
