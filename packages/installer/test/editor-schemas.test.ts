import fs from "node:fs";
import { world } from "test-kit";
import { expect, test } from "vitest";
import { schemaLink, writeSchemas } from "../src/editor-schemas.ts";

test("the links lead to the schemas, which are never written through a link in a clone", () => {
  const w = world();
  const [tree, diary] = [w.at("app/.crystal/tools"), w.write("user/diary.txt", "Dear diary")];
  w.link("app/.crystal/schemas/tools.schema.json", diary);
  expect(writeSchemas(tree)).toEqual([]);
  expect(JSON.parse(w.read(`${tree}/greet/${schemaLink("tools")}`)).title).toBe("tools.json");
  expect(JSON.parse(w.read(`app/.crystal/${schemaLink("rules")}`)).title).toBe("rules.json");

  fs.rmSync(w.at("app/.crystal/schemas"), { recursive: true });
  w.link("app/.crystal/schemas", w.user);
  expect(writeSchemas(tree)).toMatchObject([{ level: "warning" }]);
  expect([fs.readdirSync(w.user).sort(), w.read(diary)]).toEqual([[".crystal", "diary.txt"], "Dear diary"]);
});
