import { BothEnds, boundOutput, createRedactor, forModel, withHeading } from "@crystal-tools/output";
import * as fc from "fast-check";
import { expect, test } from "vitest";

const limit = 1000;
const MARK = "\n[truncated to 1000 characters]";
const GAP = /\n\[\.\.\. (\d+) characters left out \.\.\.\]\n/;

/** What a runner hands over when it keeps `keep` units at each end of two streams. */
function captured(stdout: string, stderr: string, keep: number) {
  const [out, err] = [stdout, stderr].map((whole) => {
    const ends = new BothEnds(keep);
    ends.add(whole);
    return ends.result();
  });
  return { text: out.text, stderr: err.text, gaps: { text: out.gap, stderr: err.gap } };
}

const streamOf = (...units: string[]) =>
  fc
    .tuple(fc.nat(40), fc.constantFrom(...units), fc.oneof(fc.nat(30), fc.nat(1500)), fc.nat(40))
    .map(([before, unit, count, after]) => "<".repeat(before) + unit.repeat(count) + ">".repeat(after));

test("the limit holds, the count is true, and no cut splits a character", async () => {
  const stream = streamOf("🦀", "a🦀", "é");
  await fc.assert(
    fc.property(stream, stream, fc.constantFrom(limit, Infinity), (stdout, stderr, keep) => {
      const whole = stderr ? `${stdout}\n[stderr]\n${stderr}` : stdout;
      const { text, truncated } = boundOutput(captured(stdout, stderr, keep), { limit });
      expect(truncated).toBe(whole.length > limit);
      if (!truncated) {
        expect(text).toBe(whole);
        return;
      }

      expect([text.endsWith(MARK), text.includes("\uFFFD")]).toEqual([true, false]);
      const kept = text.slice(0, -MARK.length);
      expect(kept.length).toBeLessThanOrEqual(limit);
      expect(kept.length).toBeGreaterThan(limit - 8);
      const [keptOut, keptErr = ""] = kept.split("\n[stderr]\n");
      expect(keptErr.length).toBeGreaterThanOrEqual(Math.min(stderr.length, 185));
      for (const [part, stream] of [
        [keptOut, stdout],
        [keptErr, stderr],
      ]) {
        if (part === stream) continue;
        const [start, count, end] = part.split(GAP);
        expect(stream.slice(0, start.length) + stream.slice(start.length + Number(count))).toBe(start + end);
        expect(Math.abs(start.length - end.length)).toBeLessThan(4);
      }
    }),
    { numRuns: 500 },
  );
});

test("no part of a secret survives a cut of ours, a runner's gap, or a stop", async () => {
  const secret = "QZ/7f+Kw9=JX";
  const redactor = createRedactor([secret]);
  const forms = [secret, encodeURIComponent(secret), btoa(secret), Buffer.from(secret).toString("hex")];
  const stream = streamOf(...forms, ...forms.map((form) => `${form} `));
  await fc.assert(
    fc.property(stream, stream, fc.integer({ min: 100, max: 1200 }), fc.nat(50), (stdout, stderr, keep, lost) => {
      const [cutOut, cutErr] = [stdout, stderr].map((whole) => whole.slice(0, whole.length - lost));
      for (const { text } of [
        boundOutput(captured(stdout, stderr, keep), { limit, redactor }),
        boundOutput(captured(cutOut, cutErr, keep), { limit, redactor, unfinished: true }),
        boundOutput({ text: cutOut, truncated: true }, { limit, redactor }),
      ]) {
        expect(text.length).toBeLessThanOrEqual(limit + MARK.length);
        const rest = text.replace(MARK, "").replace("\n[stderr]\n", "").replace(new RegExp(GAP, "g"), "");
        expect(rest).toMatch(/^[<> [\]redact]*$/);
      }
    }),
    { numRuns: 100 },
  );
});

test("what is dropped because it only looks like half of a secret is counted", () => {
  const output = { text: "one made-token two", gaps: { text: { at: 9, length: 50 } } };
  const { text } = boundOutput(output, { limit, redactor: createRedactor(["made-up-token"]) });
  expect(text).toBe(`one \n[... 60 characters left out ...]\n two${MARK}`);
});

test("a model reads no half of an escape, wherever the cuts fall", async () => {
  await fc.assert(
    fc.property(streamOf("\u001b[1;31m#\u001b[0m", "\u001b]8;;https://example.com\u0007#"), (stdout) => {
      const { text } = forModel(boundOutput(captured(`#${stdout}`, "", limit), { limit }));
      expect(text.replace(GAP, "").replace(MARK, "")).toMatch(/^[<#>]+$/);
    }),
  );
});

test("text whose end was never read keeps only its start", () => {
  expect(boundOutput({ text: "a".repeat(5000), truncated: true }, { limit }).text).toBe("a".repeat(limit) + MARK);
  expect(boundOutput({ text: "short", truncated: true }, { limit })).toEqual({ text: `short${MARK}`, truncated: true });
});

test("a footer comes last, whole and redacted", () => {
  const options = { limit, redactor: createRedactor(["made-up-token"]) };
  const footer = "Refused made-up-token.";
  expect(boundOutput({ footer }, options).text).toBe("Refused [redacted].");
  expect(boundOutput({ text: "a", stderr: "b\n", footer }, options).text).toBe("a\n[stderr]\nb\nRefused [redacted].");
  const { text } = boundOutput({ text: "a".repeat(5000), footer }, options);
  expect(text.endsWith(`a${MARK}\nRefused [redacted].`)).toBe(true);
  expect(text.length).toBeLessThanOrEqual(limit + MARK.length);
});

test("a heading moves the gap with the text", () => {
  const output = withHeading("exit 1", { text: "ab", gaps: { text: { at: 1, length: 7 } } });
  expect(boundOutput(output, { limit }).text).toBe(`exit 1\na\n[... 7 characters left out ...]\nb${MARK}`);
  expect(withHeading("exit 1", {}).text).toBe("exit 1");
});
