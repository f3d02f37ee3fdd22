import fs from "node:fs";
import { httpSetRunner } from "@crystal-tools/runner-http";
import { loopback, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { expect, test } from "vitest";

const file = new URL("../../../../examples/with-http/.crystal/tools/github/tools.json", import.meta.url);

test("the example lists issues and comments on one, with a server of our own in GitHub's place", async () => {
  const w = world();
  const server = await loopback((_, response) => response.setHeader("content-type", "application/json").end("[7]"));
  const manifest = fs.readFileSync(file, "utf8").replace("https://api.github.com", server.url);
  expect(manifest).not.toContain("https://");
  w.set("home", "github", manifest);
  const host = await hostIn(w, { runners: [httpSetRunner()], env: { GITHUB_TOKEN: "made-up-token" } });
  expect(host.notes).toEqual([]);

  const listed = await host.call({ name: "list_issues", arguments: { state: "open" } }, { yes: true });
  await host.call({ name: "comment_on_issue", arguments: { issue: 7, body: "Fixed." } }, { yes: true });
  expect(listed.data).toEqual([7]);
  expect(server.requests).toMatchObject([
    { url: "/repos/acme/app/issues?per_page=10&state=open", headers: { authorization: "Bearer made-up-token" } },
    { method: "POST", url: "/repos/acme/app/issues/7/comments", body: '{"body":"Fixed."}' },
  ]);
});
