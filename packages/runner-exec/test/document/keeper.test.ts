import * as fc from "fast-check";
import { expect, test } from "vitest";
import { DocumentKeeper } from "../../src/document/keeper.ts";

/** Feeds the text in pieces, as a pipe would. */
function keep(kind: "json" | "content", text: string, pieceLength: number, textLimit = 1000) {
  const keeper = new DocumentKeeper(kind, textLimit);
  for (let at = 0; at < text.length; at += pieceLength) keeper.add(text.slice(at, at + pieceLength));
  return keeper;
}

const pieceLengths = fc.integer({ min: 1, max: 9 });
const awkward = fc.constantFrom("a", '"', "\\", "\0", "\n", "u", " ", ",", "{", "]");

test("a JSON value keeps its meaning, wherever it is split and however it is indented", async () => {
  await fc.assert(
    fc.property(fc.jsonValue(), pieceLengths, (value, pieceLength) => {
      const json = JSON.stringify(value, null, 4);
      expect(JSON.parse(keep("json", json, pieceLength).json)).toEqual(JSON.parse(json));
    }),
  );
});

test("a long text keeps both ends, while the data and the image beside it stay whole", async () => {
  const texts = fc.string({ unit: awkward, minLength: 200, maxLength: 300 });
  await fc.assert(
    fc.property(texts, pieceLengths, (text, pieceLength) => {
      const whole = { data: { text, images: [text] }, text, images: [{ base64: "A".repeat(500) }] };
      const keeper = keep("content", JSON.stringify({ own: { text }, ...whole }), pieceLength, 10);
      expect(JSON.parse(keeper.json)).toMatchObject({ ...whole, text: "" });
      expect(keeper.text.result()).toEqual({
        text: text.slice(0, 10) + text.slice(-10),
        gap: { at: 10, length: text.length - 20 },
      });
    }),
  );
});

test("a key is known however it is escaped, and a bad escape in the text stays a syntax error", () => {
  expect(keep("content", '{"\\u0074ext":"\\ud83e\\udd80"}', 3).text.result()).toEqual({ text: "🦀" });
  expect(() => JSON.parse(keep("content", '{"text":"a\\qb"}', 3).json)).toThrow(SyntaxError);
});

test.each([
  ["content", "plain text", "flood\n".repeat(5e5), /1 MiB/],
  ["content", "small values", `{"a":[${'"",[],'.repeat(4e5)}`, /1 MiB/],
  ["content", "one image", `{"images":[{"base64":"${"A".repeat(4.3e7)}`, /20 MiB/],
  ["json", "one string", `"${"A".repeat(1.3e7)}`, /1 MiB/],
] as const)("as %s, a flood of %s is given up, and the limit is named", (kind, _, flood, overflow) => {
  const keeper = keep(kind, flood, 65_536);
  expect(keeper.overflow).toMatch(overflow);
  expect(keeper.json.length).toBeLessThan(flood.length);
});
