import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { type ArgvEntry, isExactInteger } from "@crystal-tools/manifest";
import { whyUnpassable } from "@crystal-tools/process";

interface Given {
  readonly entry: ArgvEntry;
  readonly value: JsonValue;
}

/** Says why a call's values cannot follow the command as process arguments, naming each one at fault. */
export function checkArgv(
  command: readonly string[],
  entries: readonly ArgvEntry[],
  args: JsonObject,
): string | undefined {
  const given = givenIn(entries, args);
  const faults = given.flatMap((one) => {
    const fault = whyMisshapen(one, command.includes("--")) ?? whyUnpassable(wordsFor(one));
    return fault ? `${JSON.stringify(one.entry.property)} ${fault}.` : [];
  });
  if (faults.length > 0) return faults.join("\n");

  const fault = whyUnpassable([...command, ...buildArgv(command, entries, args)]);
  const names = given.map(({ entry }) => JSON.stringify(entry.property));
  return fault && `The command line${names.length > 0 ? `, with ${names.join(", ")},` : ""} ${fault}.`;
}

/** The arguments that follow the command, for values that `checkArgv` has accepted. */
export function buildArgv(command: readonly string[], entries: readonly ArgvEntry[], args: JsonObject): string[] {
  const given = givenIn(entries, args);
  const first = given.filter(({ entry }) => entry.form !== "afterDashes").flatMap(wordsFor);
  const last = given.filter(({ entry }) => entry.form === "afterDashes").flatMap(wordsFor);
  return last.length === 0 || command.includes("--") ? [...first, ...last] : [...first, "--", ...last];
}

/** A `null` that the schema allows has no word of its own, so it adds nothing, as an absent value does. */
function givenIn(entries: readonly ArgvEntry[], args: JsonObject): Given[] {
  return entries.flatMap((entry) => {
    const value = Object.hasOwn(args, entry.property) ? args[entry.property] : undefined;
    return value === undefined || value === null ? [] : { entry, value };
  });
}

function whyMisshapen({ entry, value }: Given, followsDashes: boolean): string | undefined {
  if (entry.form === "switch") return typeof value === "boolean" ? undefined : "must be true or false";
  const items = itemsOf(value);
  if (!items.every(isScalar)) {
    return "becomes a process argument, so it must be a string, a number, a boolean or an array of those";
  }
  const isOption = (item: JsonValue): boolean => typeof item === "string" && item.startsWith("-");
  if (entry.form === "positional" && !followsDashes && items.some(isOption)) {
    return 'must not start with "-", because the program would take it for an option';
  }
  return undefined;
}

function wordsFor({ entry, value }: Given): string[] {
  const words = itemsOf(value).map((item) => (typeof item === "string" ? item : JSON.stringify(item)));
  switch (entry.form) {
    case "pair":
      return words.flatMap((word) => [entry.flag, word]);
    case "joined":
      return words.map((word) => entry.flag + word);
    case "switch":
      return value === true ? [entry.flag] : [];
    case "positional":
    case "afterDashes":
      return words;
  }
}

function itemsOf(value: JsonValue): readonly JsonValue[] {
  return Array.isArray(value) ? value : [value];
}

function isScalar(value: JsonValue): boolean {
  return typeof value !== "object" || isExactInteger(value);
}
