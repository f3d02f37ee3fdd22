import { expect, test } from "vitest";
import { parseSince } from "../../src/auditing/since.ts";

const NOW = Date.UTC(2026, 2, 10);

test.each([
  ["90m", new Date(NOW - 5_400_000)],
  ["1.5h", new Date(NOW - 5_400_000)],
  ["3d", new Date(Date.UTC(2026, 2, 7))],
  ["99999999999w", new Date(0)],
  ["2026-03-01", new Date(2026, 2, 1)],
  ["2026-03-01 09:30", new Date(2026, 2, 1, 9, 30)],
  ["2026-03-01T09:30:00.5+02:00", new Date(Date.UTC(2026, 2, 1, 7, 30, 0, 500))],
])("--since %s", (text, expected) => {
  expect(parseSince(text, NOW)).toEqual(expected);
});

test.each(["", "2", "1M", "whenever", "01/02/2026", "2026-02-30", "2026-13-01", "2026-03-01T25:00"])(
  "--since %j is refused",
  (text) => expect(() => parseSince(text, NOW)).toThrow("--since cannot read"),
);
