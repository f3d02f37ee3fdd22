import { createHash } from "node:crypto";
import { forModel } from "@crystal-tools/output";
import { expect, test } from "vitest";

test.each([
  ["colours", "\u001b[1;38:5:9mFAIL\u001b(B\u001b[0m one\u001b[K\u001b[?25h", "FAIL one"],
  ["a title and a link", "\u001b]0;a title\u0007\u001b]8;;https://example.com\u001b\\here\u001b]8;;\u001b\\", "here"],
  ["escapes that are cut short", "a\u001b[1;3\nb\u001b]0;tit\nc\u001b", "a\nb\nc"],
  ["a redrawn line", "start\n 10%\r 60%\r\u001b[K100%\nend\r", "start\n100%\nend"],
  ["a redrawn line with CRLF", "1%\r9%\r\r\n\r\nend", "9%\r\n\r\nend"],
  ["CRLF and other scripts", "one\r\n\ttwo 日本語 🦀\r\n", "one\r\n\ttwo 日本語 🦀\r\n"],
  ["a few bytes that are not text", "a\uFFFDb ./one\0./two\0", "a\uFFFDb ./one\0./two\0"],
  ["nothing", "", "(no output)"],
  ["nothing to see", "\u001b[2J\n", "(no output)"],
])("%s", (_, text, read) => {
  expect(forModel({ text })).toEqual({ text: read, images: [] });
});

test("binary output is one line, and an error beside it can still be read", () => {
  const noise = createHash("shake256", { outputLength: 5000 }).digest().toString();
  expect(forModel({ text: noise }).text).toBe("[The output is binary, and is left out.]");
  expect(forModel({ text: `${noise}\n[stderr]\ndisk full` }).text).toMatch(/^.*binary.*\n\[stderr\]\ndisk full$/);
  expect(forModel({ status: "success", text: `%PDF-1.4\n${noise}` }).text).toMatch(/^.*binary.*$/);
  expect(forModel({ status: "failure", text: `exit 3\n${noise}` }).text).toMatch(/^exit 3\n.*binary.*$/);
});

test("a progress bar that rubs itself out with backspaces is not binary", () => {
  const bars = ["1/2 [==>..]", "2/2 [=====]"].map((bar) => `${"\b".repeat(11)}\r${bar}`);
  expect(forModel({ text: `${bars.join("")}\nfull` }).text).toBe("2/2 [=====]\nfull");
});

test("a hint follows the text", () => {
  expect(forModel({ text: "", hint: "Location: /items/41" }).text).toBe("(no output)\nLocation: /items/41");
});

const hex = (value: number, bytes: number) => value.toString(16).padStart(2 * bytes, "0");
const little = (value: number, bytes: number) => Buffer.from(hex(value, bytes), "hex").reverse().toString("hex");

/** The header of each type, for a width and a height. */
const HEADERS = {
  png: (w, h) => `89504e470d0a1a0a0000000d49484452${hex(w, 4)}${hex(h, 4)}0800000000`,
  gif: (w, h) => `474946383961${little(w, 2)}${little(h, 2)}800000`,
  jpeg: (w, h) => `ffd8ffe000040000ffc0000b08${hex(h, 2)}${hex(w, 2)}01011100ffd9`,
  webp: (w, h) => `524946461600000057454250565038580a00000000000000${little(w - 1, 3)}${little(h - 1, 3)}`,
};
const image = (type: string, bytes: string) => ({
  mimeType: `image/${type}`,
  base64: Buffer.from(bytes, "hex").toString("base64"),
});

test.each(Object.entries(HEADERS))("a %s over 8,000 pixels on a side gives way to a line", (type, header) => {
  const [fits, wide, tall] = [header(8000, 8000), header(8001, 1), header(1, 8001)].map((bytes) => image(type, bytes));
  expect(forModel({ text: "", images: [fits] })).toEqual({ text: "", images: [fits] });
  expect(forModel({ text: "Drawn.", images: [wide, fits, tall] })).toEqual({
    text: expect.stringMatching(/^Drawn\.\n\[Image 1 .*8001 by 1.*8,000.*\n\[Image 3 .*1 by 8001.*\]$/),
    images: [fits],
  });
});

test.each(Object.entries(HEADERS))("a %s whose header is cut short is passed on", (type, header) => {
  const whole = header(1, 1);
  for (let length = 0; length < whole.length; length += 2) {
    expect(forModel({ text: "", images: [image(type, whole.slice(0, length))] }).images).toHaveLength(1);
  }
});

test("an image over 5 MB as base64 gives way to a line", () => {
  const images = [{ mimeType: "image/png", base64: "A".repeat(5 * 2 ** 20 + 4) }];
  expect(forModel({ text: "", images })).toEqual({ text: expect.stringContaining("5 MB"), images: [] });
});
