import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ContentKeeper } from "../../src/content/keeper.ts";

/** Feeds the text in pieces, as a pipe would. */
function keep(text: string, pieceLength: number, textLimit: number) {
  const keeper = new ContentKeeper(textLimit);
  for (let at = 0; at < text.length && keeper.keep(text.slice(at, at + pieceLength)); at += pieceLength);
  return keeper;
}

test("a small document is kept whole, wherever it is split", async () => {
  await fc.assert(
    fc.property(fc.json({ stringUnit: "binary-ascii" }), fc.integer({ min: 1, max: 9 }), (json, pieceLength) => {
      expect(keep(json, pieceLength, 1000).text).toBe(json);
    }),
  );
});

test("long text is cut past the host's limit and never inside an escape, and the image after it is whole", async () => {
  const texts = fc.string({ unit: fc.constantFrom("a", '"', "\\", "\0", "\n", "u"), minLength: 200, maxLength: 300 });
  await fc.assert(
    fc.property(texts, fc.integer({ min: 1, max: 9 }), (text, pieceLength) => {
      const images = [{ base64: "A".repeat(500) }];
      const kept = JSON.parse(keep(JSON.stringify({ text, images }), pieceLength, 10).text);
      expect(kept).toEqual({ text: text.slice(0, kept.text.length), images });
      expect(kept.text.length).toBeGreaterThan(10);
      expect(kept.text.length).toBeLessThan(100);
    }),
  );
});

test.each([
  ["plain text", "flood\n".repeat(1e6), /1 MiB/],
  ["small values", `{"a":[${'"",[],'.repeat(1e6)}`, /1 MiB/],
  ["one image", `{"images":[{"base64":"${"A".repeat(5e7)}`, /20 MiB/],
])("a flood of %s is given up, and the limit is named", (_, flood, overflow) => {
  const keeper = keep(flood, 65_536, 1000);
  expect(keeper.overflow).toMatch(overflow);
  expect(keeper.text.length).toBeLessThan(flood.length);
});
