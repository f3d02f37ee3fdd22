import { loopback } from "test-kit";
import { hasSandbox } from "test-kit/sandbox";
import { describe, expect, test } from "vitest";
import { SECRET, scene } from "./scene.ts";
import { everyUser } from "./users.ts";

const REPOSITORY = `git config --global user.name Test; git config --global user.email test@example.com
git init -q; echo .env > .gitignore; echo engine-strict=true > .npmrc; git add .; git commit -qm Start`;

describe.skipIf(!hasSandbox).each(everyUser())("as $name", (user) => {
  test("git reads a repository, and commits only if permissions.write names .git", async () => {
    const { w, shell, tool } = scene(user);
    await shell(REPOSITORY);
    w.write("app/notes.txt", "notes\n");
    const [reader, writer] = [tool("reader", ["git"]), tool("writer", ["git"], { permissions: { write: [".git"] } })];

    expect(await reader.can(["status", "--porcelain"])).toBe("?? notes.txt\n");
    await reader.cannot(["config", "core.pager", "planted"], () => w.read("app/.git/config").includes("planted"));
    await writer.can(["add", "--all"]);
    await writer.can(["commit", "-m", "Add notes"]);
    expect(await shell("git log -1 --format=%an --name-only; git show HEAD:.npmrc")).toBe(
      "Test\n\nnotes.txt\nengine-strict=true\n",
    );
  });

  test("git works in a worktree, and sees none of the main checkout's files", async () => {
    const { w, shell, tool } = scene(user);
    await shell(`${REPOSITORY}; git worktree add -q ../branch; echo ${SECRET} > draft.txt`);
    const script = tool("script", ["sh", "-ec"], { permissions: { write: [".git"] } });
    const commit = "echo a > a; git add a; git commit -qm Branch; git log --format=%s";

    expect(await script.can([commit], w.at("branch"))).toBe("Branch\nStart\n");
    await script.cannot(["cat ../app/draft.txt"], undefined, w.at("branch"));
  });

  test("rg searches the workspace, and finds no credential or protected file", async () => {
    const { w, tool } = scene(user);
    w.write("app/src/main.c", "// made-up-comment\n");
    w.write("app/infra/live.tfstate", SECRET);
    w.write("app/.crystal/rules.json", { protectedPaths: ["**/*.tfstate"] });
    const rg = tool("find_text", ["rg", "--hidden", "--no-ignore"], { readOnly: true });

    expect(await rg.can(["made-up", "."])).toBe("./src/main.c:// made-up-comment\n");
    for (const place of [".env", "infra", w.user]) await rg.cannot(["made-up", place]);
  });

  test("jq reads a file, and sees no variable that it did not declare", async () => {
    const { w, env, tool } = scene(user);
    Object.assign(env, { ACME_TOKEN: SECRET, ACME_REGION: "north" });
    w.write("app/rows.json", [1, 2, 3]);
    const jq = tool("query", ["jq", "-c"], { permissions: { env: ["ACME_REGION"] } });

    expect(await jq.can(["[add, env.ACME_REGION]", "rows.json"])).toBe('[6,"north"]\n');
    await jq.cannot(["-n", "env"]);
  });

  test("a readOnly sqlite3 queries a database, and neither changes it nor reads a key", async () => {
    const { w, shell, tool } = scene(user);
    await shell("sqlite3 shop.db 'create table orders (total); insert into orders values (40), (2)'");
    const sqlite = tool("sql", ["sqlite3", "shop.db"], { readOnly: true });

    expect(await sqlite.can(["select sum(total) from orders"])).toBe("42\n");
    await sqlite.cannot([`select cast(readfile('${w.at("user/.ssh/id_test")}') as text)`]);
    const refusal = await sqlite.cannot(["delete from orders; select 'gone'"], (text) => /^gone/m.test(text));
    expect(refusal).toContain("[sandbox]");
  });

  test("curl reaches a listed host and no other, and the refusal names the host", async () => {
    const { tool } = scene(user);
    const listed = await loopback((_, response) => response.end("listed"));
    const other = await loopback((_, response) => response.end("other"));
    const curl = tool("get", ["curl", "-fsS", "-m", "30"], { permissions: { network: [listed.host] } });
    const reachedOther = () => other.requests.splice(0).length > 0;

    expect(await curl.can([listed.url])).toBe("listed");
    expect(await curl.cannot([other.url], reachedOther)).toMatch(/\[sandbox\][\s\S]*127\.0\.0\.1/);
    await curl.cannot(["--noproxy", "*", other.url], reachedOther);
    await tool("offline", ["curl", "-fsS", "-m", "30"]).cannot([other.url], reachedOther);
  });

  test("Python runs from the set's own environment, and cannot change the set", async () => {
    const { w, shell, tool } = scene(user);
    const python = tool("report", ["./.venv/bin/python", "-c"]);
    await shell(`python3 -m venv --without-pip '${w.home}/tools/report/.venv'
cd '${w.home}'/tools/report/.venv/lib/*/site-packages; echo 'answer = 42' > acme.py`);

    expect(await python.can(["import acme, sqlite3, ssl; print(acme.answer)"])).toBe("42\n");
    await python.cannot(["print(open('.env').read())"]);
    await python.cannot(["import acme; open(acme.__file__, 'a').write('#'); print(6 * 7)"], (text) =>
      text.startsWith("42"),
    );
  });

  test("a Node script writes the workspace and its temporary folder, and not the user's folder", async () => {
    const { w, tool } = scene(user);
    const copy = `import fs from "node:fs"; import os from "node:os";
      const [from, to] = process.argv.slice(2);
      fs.copyFileSync(from, os.tmpdir() + "/copy"); fs.copyFileSync(os.tmpdir() + "/copy", to);
      console.log(fs.readFileSync(to, "utf8"));`;
    const node = tool("copy", ["node", "./copy.mjs"], {}, { "copy.mjs": copy });
    w.write("app/a.txt", "text");

    expect(await node.can(["a.txt", "b.txt"])).toBe("text\n");
    expect([w.read("app/b.txt"), w.exists("tmp/copy")]).toEqual(["text", false]);
    await node.cannot(["a.txt", w.at("user/.profile")], () => w.exists("user/.profile"));
    await node.cannot([w.at("user/.ssh/id_test"), "key.txt"]);
  });

  test("closing a folder to the search does not reveal the credential in it", async () => {
    const { w, shell, tool } = scene(user);
    w.write("app/service/.env", SECRET);
    const script = tool("script", ["sh", "-c"]);
    await script.can(["chmod 100 service"]);
    await script.cannot(["cat service/.env"]);
    await shell("chmod 700 service");
  });
});
