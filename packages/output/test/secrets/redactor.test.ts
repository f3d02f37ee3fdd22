import { createRedactor } from "@crystal-tools/output";
import * as fc from "fast-check";
import { expect, test } from "vitest";

const secret = 'sk/é "7f"+<3a>&=?';
const lowerHex = (text: string) => text.replace(/%../g, (escape) => escape.toLowerCase());

const FORMS = {
  "as it is": secret,
  "percent-encoded": encodeURIComponent(secret),
  "partly percent-encoded, in lower case": lowerHex(encodeURI(secret)),
  "percent-encoded twice": encodeURIComponent(encodeURIComponent(secret)),
  "as a form field": new URLSearchParams({ "": secret }).toString().slice(1),
  "in JSON": JSON.stringify(secret).slice(1, -1),
  "in JSON inside JSON": JSON.stringify(JSON.stringify(secret)).slice(3, -3),
  "in JSON that escapes more": 'sk\\/\\u00e9 \\"7f\\"\\u002B\\u003c3a\\u003e\\u0026=?',
  "in HTML": "sk&#x2F;é &quot;7f&#34;+&lt;3a&gt;&amp;=?",
  "as UTF-8 read as Latin-1": Buffer.from(secret).toString("latin1"),
  "in base64": Buffer.from(secret).toString("base64"),
  "in base64url": Buffer.from(secret).toString("base64url"),
  "in hex": Buffer.from(secret).toString("hex"),
};

const redact = (text: string, ...secrets: string[]) => createRedactor(secrets).text(text);

test.each(Object.entries(FORMS))("a secret %s is hidden, and so is either half of it at a cut", (_, form) => {
  const redactor = createRedactor([secret]);
  expect(redactor.text(`[ ${form} ] ${form}`)).toBe("[ [redacted] ] [redacted]");
  for (let at = 1; at < form.length; at++) {
    expect(redactor.part(`[ ${form.slice(0, at)}`, { atEnd: true }).text).toMatch(/^\[ (\[redacted\])?$/);
    expect(redactor.part(`${form.slice(at)} ]`, { atStart: true }).text).toMatch(/^(\[redacted\])? \]$/);
  }
});

test.each(["a:", "ab:", "abc:"])("a secret after %s inside base64 is hidden", (user) => {
  const encoded = Buffer.from(`${user}${secret}!`).toString("base64");
  expect(redact(encoded, secret)).toMatch(/^.{3,6}\[redacted\].{1,5}$/);
});

test("a secret that is partly coloured is hidden", () => {
  expect(redact("\u001b[1mkey\u001b[m=made-\u001b[31mup\u001b[m\u001b[K-token.", "made-up-token")).toBe(
    "\u001b[1mkey\u001b[m=[redacted].",
  );
});

test("secrets that overlap are hidden together", () => {
  expect(redact("<abcdefgh> <abababab>", "abcdef", "cdefgh", "ababab")).toBe("<[redacted]> <[redacted]>");
});

test("text that only starts like a secret stays, and so does a value of fewer than 6 characters", () => {
  expect(redact("sk-1 and sk-, 12345", "sk-123", "", "2", "12345")).toBe("sk-1 and sk-, 12345");
});

test("the parts of a web address are secrets too, and only the password of another URL", () => {
  const hook = "https://robot:pass%40word@example.com/hooks/T0001?key=made-up-key&v=2";
  expect(redact("example.com /hooks/T0001 key=made-up-key&v=2 made-up-key pass@word v=2", hook)).toBe(
    "example.com [redacted] [redacted] [redacted] [redacted] v=2",
  );
  expect(redact(btoa("robot:pass@word"), hook)).toBe("[redacted]");
  expect(redact("/src/bookshop made-up-word", "postgres://bookshop:made-up-word@db/bookshop")).toBe(
    "/src/bookshop [redacted]",
  );
});

test("JSON is redacted in keys, strings and numbers, and otherwise kept", () => {
  const { json } = createRedactor(["made-up-token", "20417788"]);
  const big = JSON.rawJSON("12345678901234567891");
  const data = { "made-up-token": [{ a: "is made-up-token" }, 20417788, 7, big, null, true], ["__proto__"]: 1 };
  expect(JSON.stringify(json(data))).toBe(
    '{"[redacted]":[{"a":"is [redacted]"},"[redacted]",7,12345678901234567891,null,true],"__proto__":1}',
  );
});

test("no secret survives in any surrounding text", async () => {
  const unit = fc.constantFrom("x", "y", "%", "2", "\\", "/", " ");
  const secrets = fc.string({ unit, minLength: 6 }).filter((text) => text.trim().length >= 6);
  const cuts = fc.record({ atStart: fc.boolean(), atEnd: fc.boolean() });
  await fc.assert(
    fc.property(secrets, fc.array(fc.string({ unit })), cuts, (hidden, texts, cut) => {
      expect(createRedactor([hidden]).part(texts.join(hidden), cut).text).not.toContain(hidden);
    }),
    { numRuns: 200 },
  );
});

test("a secret of several lines is one mark when whole, and each of its lines is hidden alone", () => {
  const { text } = createRedactor(["made-up first\r\n  made-up second\n}"]);
  expect(text("<made-up first\r\n  made-up second\n}> <made-up second> }")).toBe("<[redacted]> <[redacted]> }");
});
