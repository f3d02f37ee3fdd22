import { createRedactor } from "@crystal-tools/output";
import { expect, test } from "vitest";
import { describeServerError } from "../src/client/errors.ts";
import { describeProgress, toOutput } from "../src/client/result.ts";

test.each([
  [{}, "2"],
  [{ total: 20 }, "2 of 20"],
  [{ message: "Copying" }, "Copying"],
  [{ message: "Copying", total: 20 }, "Copying (2 of 20)"],
])("progress with %j reads %j", (more, text) => {
  expect(describeProgress({ progress: 2, ...more })).toBe(text);
});

test("a host whose every address refuses is described by those refusals", () => {
  const cause = new AggregateError(["::1", "127.0.0.1"].map((address) => new Error(`ECONNREFUSED ${address}`)));
  expect(describeServerError(new TypeError("fetch failed", { cause }), createRedactor([]))).toBe(
    "The MCP server could not be used: fetch failed: ECONNREFUSED ::1; ECONNREFUSED 127.0.0.1",
  );
});

test("content that is not text or an image becomes text", () => {
  const content = [
    { type: "audio", mimeType: "audio/wav", data: "AAAA" },
    { type: "image", mimeType: "image/svg+xml", data: "AAAA" },
    { type: "resource_link", uri: "memo://1", name: "Memo" },
    { type: "resource", resource: { uri: "memo://2", text: "Two." } },
    { type: "resource", resource: { uri: "memo://3", blob: "AAAA" } },
    { type: "hologram", size: 3 },
  ];
  expect(toOutput({ content }, createRedactor([])).text?.split("\n")).toEqual([
    "[audio left out: 3 bytes of audio/wav]",
    "[image left out: 3 bytes of image/svg+xml]",
    "[link to memo://1] Memo",
    "[resource memo://2]",
    "Two.",
    "[resource memo://3 left out: 3 bytes of binary data]",
    '{"type":"hologram","size":3}',
  ]);
});
