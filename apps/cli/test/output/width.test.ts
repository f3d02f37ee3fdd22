import * as fc from "fast-check";
import { expect, test } from "vitest";
import { widthOf, wrap } from "../../src/output/width.ts";

test("wide characters and emoji take two columns, and a combining mark none", () => {
  expect(["部署", "🚀", "e\u0301", "👩‍👩‍👧", "❤️"].map(widthOf)).toEqual([4, 2, 1, 2, 2]);
});

test("a line breaks at spaces, then at separators, and keeps its other spaces", () => {
  expect(wrap("  echo 'a  b' done", 13)).toEqual(["  echo 'a  b'", "done"]);
  expect(wrap("acme_deploy_staging", 13)).toEqual(["acme_deploy_", "staging"]);
});

test.each([
  ["Read it, then run: ", "crystal-tools trust a-long-name", ""],
  ["In the set, run: ", "npm install --prefix . left-pad", ""],
  ["Install it, as with ", "`sudo apt install bubblewrap`.", "Then try it again."],
  ["Store it with ", "crystal-tools secrets set TOKEN,", "and try it once again."],
])("a command is never broken: %s%s", (before, command, after) => {
  const lines = wrap(`${before}${command} ${after}`, 20);
  expect(lines.filter((line) => line.length > 20)).toEqual([command]);
});

test("no wrapped line is too wide, and only spaces are lost", async () => {
  const text = fc.string({ unit: fc.constantFrom("a", " ", "_", "/", "部", "🚀", "e\u0301"), maxLength: 60 });
  await fc.assert(
    fc.property(text, fc.integer({ min: 2, max: 20 }), (line, width) => {
      const lines = wrap(line, width);
      expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(width);
      expect(lines.join("").replaceAll(" ", "")).toBe(line.replaceAll(" ", ""));
    }),
  );
});

test("a long text is measured by whole glyphs, wherever they fall", () => {
  for (let lead = 0; lead < 12; lead++) {
    expect(widthOf("a".repeat(lead) + "👩‍👩‍👧e\u0301漢".repeat(2000))).toBe(lead + 5 * 2000);
  }
});
