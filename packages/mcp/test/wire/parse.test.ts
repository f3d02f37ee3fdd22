import * as fc from "fast-check";
import { expect, test } from "vitest";
import { LineSplitter } from "../../src/stdio/lines.ts";
import { parseMessage } from "../../src/wire/parse.ts";

const text = fc.string({ unit: fc.constantFrom('"', "\\", "{", "}", "[", "]", ":", ",", "\n", "é", "😀", "a") });
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 5 },
    text,
    fc.integer(),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(text, tie("value"), { maxKeys: 3 }),
  ),
}));

/** Sends each value as a line, in chunks of that many bytes. */
function receive(values: unknown[], chunkSize: number) {
  const bytes = Buffer.from(values.map((each) => `${JSON.stringify(each)}\n`).join(""));
  const splitter = new LineSplitter();
  const lines = [];
  for (let at = 0; at < bytes.length; at += chunkSize) lines.push(...splitter.push(bytes.subarray(at, at + chunkSize)));
  return lines.map((line) => JSON.stringify(parseMessage(line)));
}
const asParsed = (each: unknown) => JSON.stringify({ kind: "json", value: each });

test("any JSON comes out as it went in, wherever the chunks are cut", async () => {
  await fc.assert(
    fc.property(fc.array(value), fc.integer({ min: 1, max: 50 }), (values, chunkSize) => {
      expect(receive(values, chunkSize)).toEqual(values.map(asParsed));
    }),
  );
});

test("a call's arguments come out as their text, alone or in a batch", async () => {
  const call = (args: unknown, _meta: unknown) => ({ method: "tools/call", params: { _meta, arguments: args } });
  await fc.assert(
    fc.property(fc.dictionary(text, value), value, fc.integer({ min: 1, max: 50 }), (args, meta, chunkSize) => {
      const [sent, expected] = [call(args, meta), call({ sent: JSON.stringify(args) }, meta)];
      expect(receive([sent, [sent, sent]], chunkSize)).toEqual([expected, [expected, expected]].map(asParsed));
    }),
  );
});
