import { openRegistry } from "@crystal-tools/host";
import { execRunner } from "@crystal-tools/runner-exec";
import { discover, openInstallation } from "@crystal-tools/sets/internal";
import { execManifest, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { expect, test } from "vitest";

const runners = [execRunner()];

test("each set's state says whether a host loads it", async () => {
  const w = world();
  const add = (source: "home" | "project", name: string, more = {}) =>
    w.set(source, name, { ...execManifest(["true"]), ...more });
  add("home", "broken", { command: 7 });
  add("home", "disabled", { enabled: false });
  add("home", "greedy", { secrets: ["TOKEN"] });
  add("home", "twin");
  add("project", "permitted", { sandbox: true, permissions: { read: ["~/data"] } });
  add("project", "sandboxed", { sandbox: true });
  add("project", "secretive", { secrets: ["TOKEN"] });
  add("project", "twin");
  const installation = openInstallation({ ...w, runners });

  async function states(projectSets: "all" | "trusted") {
    const { sets } = await discover(installation, { projectSets });
    const active = sets
      .filter(({ state }) => state === "active")
      .map(({ planned }) => `${planned.source} ${planned.name}`);
    const host = await hostIn(w, { runners, projectSets });
    expect(host.catalog().map(({ source, set }) => `${source} ${set}`)).toEqual(active);
    return sets.map(({ state }) => state).join(" ");
  }
  expect(await states("all")).toBe("broken disabled active hidden untrusted active untrusted active");
  expect(await states("trusted")).toBe("broken disabled active active untrusted untrusted untrusted untrusted");

  const inventory = await openRegistry({ ...w, runners });
  expect(await inventory.set("secretive")).toMatchObject({ state: "untrusted", effective: true });
  await inventory.trust([]);
  expect(await states("trusted")).toBe("broken disabled active hidden active active active active");
});
