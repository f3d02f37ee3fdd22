import type { StandardSchema } from "../schema.ts";

export type Standard = StandardSchema["~standard"];

type Path = readonly PropertyKey[];

interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
  /** These two are zod's: the type that it wanted, and the issues of each branch of a union. */
  readonly expected?: unknown;
  readonly errors?: readonly (readonly Issue[])[];
}

export function standardOf(schema: unknown): Standard | undefined {
  return (schema as Partial<StandardSchema> | null | undefined)?.["~standard"];
}

/** Applies the schema's defaults, transforms and refinements. Throws if it refuses the arguments. */
export async function parse(standard: Standard, args: unknown): Promise<unknown> {
  const parsed = await standard.validate(args);
  if (!parsed.issues) return parsed.value;
  // A model sends a date as a string, and only the schema knows which strings those are.
  const dated = placesOfDates(parsed.issues, []).reduce(withDateAt, args);
  if (dated !== args) return parse(standard, dated);

  const faults = parsed.issues.map((issue) => {
    const place = pathOf(issue).map(String).join(".");
    return place ? `${place}: ${issue.message}` : issue.message;
  });
  throw new Error(`The arguments are not valid. ${faults.join("; ")}`);
}

function pathOf({ path = [] }: Issue): Path {
  return path.map((step) => (typeof step === "object" ? step.key : step));
}

function placesOfDates(issues: readonly Issue[], above: Path): Path[] {
  return issues.flatMap((issue) => {
    const path = [...above, ...pathOf(issue)];
    if (issue.expected === "date") return [path];
    return Array.isArray(issue.errors) ? placesOfDates(issue.errors.flat(), path) : [];
  });
}

/** Gives the value itself unless a string at `path` is a date, and else a copy with that date in its place. */
function withDateAt(value: unknown, [key, ...rest]: Path): unknown {
  if (key === undefined) return isDateTime(value) ? new Date(value) : value;
  if (typeof value !== "object" || value === null) return value;
  const before: unknown = Reflect.get(value, key);
  const after = withDateAt(before, rest);
  if (Object.is(after, before)) return value;
  return Array.isArray(value) ? value.with(Number(key), after) : { ...value, [key]: after };
}

/** A date, or a time with its offset. `Date` would also guess at "5", and read a bare time in the host's zone. */
function isDateTime(value: unknown): value is string {
  const form = /^(\d{4}-\d\d-\d\d)(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d))?$/i;
  const day = typeof value === "string" ? form.exec(value)?.[1] : undefined;
  // `Date` reads 30 February as a day in March.
  return day !== undefined && !Number.isNaN(Date.parse(value as string)) && new Date(day).toJSON().startsWith(day);
}
