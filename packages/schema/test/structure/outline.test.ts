import { defaultOf, Outline } from "@crystal-tools/schema";
import { expect, test } from "vitest";
import { array, object, STRING } from "../validate.ts";

const SECRET = { writeOnly: true };
const schema = object(
  { logins: array({ $ref: "#/$defs/login" }), depth: { $ref: "#/$defs/depth" }, again: { $ref: "#" } },
  {
    allOf: [object({ colour: { default: "red" } })],
    oneOf: [object({ mode: { default: "fast" } }), { required: ["url"] }],
    $defs: { login: { anyOf: [object({ key: SECRET }), STRING] }, depth: { default: 0 } },
  },
);

test("an outline follows references and every branch", () => {
  const outline = Outline.of(schema);
  expect(outline.propertyNames()).toEqual(["logins", "depth", "again", "colour", "mode", "url"]);
  expect(outline.member("again").member("logins").member(3).member("key").parts).toEqual([SECRET]);
  expect(outline.member("constructor").parts).toEqual([]);
});

test("a default counts only where it always applies", () => {
  expect(["depth", "colour", "mode"].map((name) => defaultOf(schema, name))).toEqual([0, "red", undefined]);
});
