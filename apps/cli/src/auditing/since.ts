import { UsageError } from "../errors.ts";

const UNIT_SECONDS: Readonly<Record<string, number>> = { s: 1, m: 60, h: 3600, d: 86_400, w: 604_800 };
const AGO = /^(\d+(?:\.\d+)?) ?([smhdw])$/;
const ISO = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?))?$/i;

/** Reads `2h`, `3d`, or an ISO date or time. Without a zone it is local, as the times that `log` prints are. */
export function parseSince(text: string, now: number = Date.now(), option = "--since"): Date {
  const [, amount, unit = ""] = AGO.exec(text) ?? [];
  if (amount) return new Date(Math.max(0, now - Number(amount) * (UNIT_SECONDS[unit] ?? 0) * 1000));

  const [, day, time = "00:00"] = ISO.exec(text) ?? [];
  const since = new Date(`${day}T${time}`);
  // `Date` would read February 30 as a day in March.
  if (day && !Number.isNaN(since.getTime()) && new Date(day).toISOString().startsWith(day)) return since;
  throw new UsageError(
    `${option} cannot read "${text}".`,
    "Give an age in s, m, h, d or w, such as 2h, or a date or time, such as 2026-03-01 or 2026-03-01T09:30.",
  );
}
