import { world } from "test-kit";
import { expect, test } from "vitest";
import { toolRunning } from "../sets.ts";

const gif = (bytes: number) => Buffer.concat([Buffer.from("GIF89a"), Buffer.alloc(bytes - 6, 0xff)]);
const image = (bytes: number) => ({ mimeType: "image/gif", base64: gif(bytes).toString("base64") });

async function printing(stdout: unknown, exit = 0, output = "content") {
  const w = world();
  w.write("app/stdout", stdout);
  w.write("app/picture.gif", gif(40));
  return (await toolRunning(w, `#!/bin/sh\ncat stdout; printf log >&2; exit ${exit}`, {}, { output }))();
}

test("text and images come back, and the log does not", async () => {
  const result = await printing({ text: "Two.", images: [image(30), { mimeType: "image/gif", path: "picture.gif" }] });
  expect(result).toMatchObject({ status: "success", text: "Two.", images: [image(30), image(40)], truncated: false });
});

test("a byte order mark, CRLF and fields of the tool's own are allowed", async () => {
  expect((await printing('\uFEFF{\r\n"text": "Fine.", "took": 3\r\n}\r\n')).text).toBe("Fine.");
});

test("an image of exactly 20 MiB arrives whole beside a text that is cut", async () => {
  const largest = image(20 * 1024 * 1024);
  const result = await printing({ text: `first${"é\n".repeat(3e5)}last`, images: [largest] });

  expect([result.status, result.truncated]).toEqual(["success", true]);
  expect(result.text).toMatch(
    /^first[^]*\[\.\.\. 50\d{4} characters left out[^]*last\n\[truncated to 100000 characters]$/,
  );
  expect(result.images[0].base64 === largest.base64).toBe(true);
});

test.each([
  ["", "it is empty"],
  ['Working...\n{"text":"a"}', "it is not JSON"],
  ['{"text":"a\\', "it is not JSON"],
  ["[]", "it is not a JSON object"],
  [{ txet: "a" }, 'neither "text" nor "images"'],
  [{ text: 5 }, '"text" is not a string'],
  [{ images: {} }, '"images" is not an array'],
  [{ images: [null] }, "images[0] is not an object"],
  [{ images: [{ path: "picture.gif" }] }, 'images[0] needs a "mimeType"'],
  [{ images: [image(9), { mimeType: "image/gif" }] }, "images[1] needs exactly one"],
  [{ images: [{ ...image(9), path: "picture.gif" }] }, "images[0] needs exactly one"],
])("%j is a failure that says why, and shows the log", async (stdout, why) => {
  const result = await printing(stdout);
  expect(result).toMatchObject({ status: "failure", images: [], text: expect.stringContaining(why) });
  expect(result.text).toMatch(/\[stderr]\nlog$/);
});

test("a tool that fails is reported as a text tool is", async () => {
  expect((await printing("Half done.", 2)).text).toBe("exit 2\nHalf done.\n[stderr]\nlog");
});

test("null is absent", async () => {
  const images = [{ ...image(9), path: null }];
  const result = await printing({ text: null, data: null, images });
  expect([result.status, result.text, result.data, result.images]).toEqual(["success", "", undefined, [image(9)]]);
});

test("data comes beside the text, or as the whole of JSON output", async () => {
  const data = { rows: [1, null], long: "é".repeat(300_000) };
  expect(await printing({ text: "Rows.", data })).toMatchObject({ status: "success", text: "Rows.", data });
  expect(await printing(data, 0, "json")).toMatchObject({ status: "success", data });
  expect(await printing("false\n", 0, "json")).toMatchObject({ status: "success", text: "false", data: false });
});

test("an integer beyond 2^53 keeps its digits", async () => {
  expect((await printing('{ "id": 12345678901234567891 }', 0, "json")).text).toBe('{"id":12345678901234567891}');
});

test("indentation does not count towards the limit on data", async () => {
  const data = [[[[Array(100_000).fill(1)]]]];
  expect((await printing(JSON.stringify(data, null, 8), 0, "json")).status).toBe("success");
});

test.each(["", "{} {}", "made-up-secret-value is not JSON"])(
  "%j is not JSON output, and is not quoted",
  async (stdout) => {
    const { status, text } = await printing(stdout, 0, "json");
    expect([status, text]).toEqual(["failure", expect.stringContaining("print one JSON value")]);
    expect(text).not.toContain("made-up");
  },
);
