import { expect, test } from "vitest";
import { scriptSet, setUp } from "../sets.ts";

test("disable and enable switch one set, and exit 1 for a broken one and 2 for an unknown one", async () => {
  const { w, cli } = setUp();
  const manifest = `${scriptSet(w, "deploy", "true")}/tools.json`;
  w.set("home", "garbled", "{");

  expect(await cli.json(["disable", "deploy"])).toMatchObject({ code: 0, document: { enabled: false } });
  expect(JSON.parse(w.read(manifest)).enabled).toBe(false);
  expect((await cli.run(["enable", "deploy"])).stdout).toBe("The home set deploy is enabled.\n");
  expect((await cli.run(["disable", "garbled"])).code).toBe(1);
  expect((await cli.run(["disable", "deploy", "--source", "project"])).code).toBe(2);
});

test("off, on and policy write the settings and report them", async () => {
  const { w, cli, built } = setUp();
  const config = () => JSON.parse(w.read("user/.crystal/config.json"));

  expect((await built.json(["off"])).document).toEqual({ externalTools: false, notes: [] });
  expect(config()).toEqual({ externalTools: false });
  expect((await cli.run(["list"])).stderr).toContain("crystal-tools on");
  expect((await built.json(["on"])).document).toEqual({ externalTools: true, notes: [] });
  expect((await cli.json(["policy", "home", "host"])).document).toEqual({ source: "home", policy: "host", notes: [] });
  expect(config()).toEqual({ externalToolApproval: { home: "host" } });
});

test("a grant lets a call pass until it is revoked", async () => {
  const { w, cli } = setUp();
  scriptSet(w, "deploy", "true");
  const grants = [{ tool: "deploy", source: "home", set: "deploy", workspace: w.workspace, lapsed: false }];

  expect((await cli.json(["grants", "add", "deploy"])).document).toEqual({ grants, notes: [] });
  expect((await cli.run(["grants", "list"])).stdout).toMatch(/^deploy +home +deploy /m);
  expect(await cli.run(["grants", "revoke", "deplyo"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('"deploy"'),
  });
  expect((await cli.run(["call", "deploy"])).code).toBe(0);
  expect((await cli.json(["grants", "revoke", "deploy"])).document).toEqual({ grants: [], notes: [] });
  expect((await cli.run(["call", "deploy"])).code).toBe(4);
  for (const words of [["add"], ["add", "nothing"], ["list", "deploy"]]) {
    expect((await cli.run(["grants", ...words])).code).toBe(2);
  }
});

test("trust shows what a set runs, and can be revoked", async () => {
  const { w, cli } = setUp();
  scriptSet(w, "deploy", "true", { source: "project" });

  expect((await cli.run(["trust"])).stdout).toMatch(/deploy[^]*run\.sh[^]*until its files change/);
  expect((await cli.json(["trust", "deploy", "--follow"])).document).toMatchObject({
    sets: [
      { directory: "deploy", summary: [expect.stringContaining("not confined"), expect.stringContaining("run.sh")] },
    ],
    follow: true,
  });
  expect((await cli.json(["trust", "--revoke"])).document).toEqual({ revoked: ["deploy"], notes: [] });
  expect((await cli.run(["trust", "--revoke", "--follow"])).code).toBe(2);
});
