import { BothEnds } from "@crystal-tools/output";
import * as fc from "fast-check";
import { expect, test } from "vitest";

test("it keeps both ends and counts the rest, wherever the pieces and the cuts fall", async () => {
  const texts = fc.string({ unit: fc.constantFrom("a", "b", "é", "🦀"), maxLength: 60, size: "max" });
  const sizes = fc.array(fc.nat(30));
  await fc.assert(
    fc.property(texts, sizes, fc.integer({ min: 2, max: 25 }), (whole, pieces, limit) => {
      const ends = new BothEnds(limit);
      let at = 0;
      for (const size of [...pieces, whole.length]) ends.add(whole.slice(at, (at += size)));

      const { text, gap } = ends.result();
      expect(gap === undefined).toBe(whole.length <= 2 * limit);
      if (!gap) {
        expect(text).toBe(whole);
        return;
      }
      expect(text).toBe(whole.slice(0, gap.at) + whole.slice(gap.at + gap.length));
      for (const end of [text.slice(0, gap.at), text.slice(gap.at)]) {
        expect(end.isWellFormed()).toBe(true);
        expect([limit - 1, limit]).toContain(end.length);
      }
    }),
    { numRuns: 1000 },
  );
});

test("it takes more than a string could hold", () => {
  const ends = new BothEnds(10);
  const mebibyte = "x".repeat(2 ** 20);
  for (let count = 0; count < 1024; count++) ends.add(mebibyte);
  ends.add("the end");
  expect(ends.result()).toEqual({ text: "xxxxxxxxxxxxxthe end", gap: { at: 10, length: 2 ** 30 - 13 } });
});
