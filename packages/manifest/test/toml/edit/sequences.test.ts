import { addTomlTool, removeTomlTool, setTomlToolEnabled } from "@crystal-tools/manifest/toml";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { commentedFile, comments } from "../files.ts";
import { load } from "../load.ts";

const ENCODERS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a BOM": (text) => Buffer.from(`\uFEFF${text}`),
  "UTF-16LE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
};

const EDITS = {
  add: (content, name) =>
    addTomlTool(content, { name, description: "New.", executor: "shell", command: "true", params: [{ name: "q" }] }),
  remove: removeTomlTool,
  enable: (content, name) => setTomlToolEnabled(content, name, true),
  disable: (content, name) => setTomlToolEnabled(content, name, false),
};

const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(EDITS)), fc.constantFrom("a", "b", "c", "d", "e")), {
  minLength: 1,
  maxLength: 12,
});
const saving = fc.tuple(fc.constantFrom(...Object.keys(ENCODERS)), fc.constantFrom("\n", "\r\n"));
const states = ({ entries }) => entries.map((entry) => [entry.declaration.name, entry.settings.enabled]);

test("through any sequence of edits, comments and untouched tools keep their bytes and their order", async () => {
  await fc.assert(
    fc.property(commentedFile, comments, saving, steps, (tools, ending, [encoding, newline], edits) => {
      const encode = (text) => ENCODERS[encoding](text.replaceAll("\n", newline));
      const bom = encode("").length;
      let kept = [
        { text: "# My tools.\n" },
        ...tools.flatMap(({ above, text, name }) => [{ text: above }, { text, name }]),
        { text: ending },
      ];
      let content = encode(kept.map(({ text }) => text).join(""));
      const expected = new Map(states(load(content)));

      for (const [action, name] of edits) {
        const edited = EDITS[action](content, name);
        expect("error" in edited).toBe(expected.has(name) === (action === "add"));
        if ("error" in edited) continue;
        content = Buffer.from(edited.content);
        kept = kept.filter((piece) => piece.name !== name);
        if (action === "remove") expected.delete(name);
        else expected.set(name, action !== "disable");

        const loaded = load(content);
        expect([states(loaded), loaded.notes]).toEqual([[...expected], []]);
        expect(content.toString("hex", 0, bom)).toBe(encode("").toString("hex"));
        let offset = 0;
        for (const { text } of kept) {
          const bytes = encode(text).subarray(bom);
          const found = content.indexOf(bytes, offset);
          expect(found, text).not.toBe(-1);
          offset = found + bytes.length;
        }
        const decoded = new TextDecoder(encoding.split(" ")[0]).decode(content);
        expect(new Set(decoded.match(/\r?\n/g))).toEqual(new Set([newline]));
      }
    }),
    { numRuns: 200 },
  );
});

test("removing a tool takes out exactly its own text", async () => {
  await fc.assert(
    fc.property(commentedFile, (tools) => {
      const without = (gone?) => tools.map(({ above, text, name }) => above + (name === gone ? "" : text)).join("");
      for (const { name } of tools) {
        expect(Buffer.from(removeTomlTool(without(), name).content).toString()).toBe(without(name));
      }
    }),
  );
});
