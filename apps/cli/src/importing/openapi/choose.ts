import { describeValue, didYouMean } from "@crystal-tools/schema";
import { NeedsChoice } from "./errors.ts";
import type { Operation } from "./operations.ts";

/** A few chosen tools serve a model better than a whole API. */
const MOST_WITHOUT_CHOOSING = 40;

/** The operations that `--only` names, by id, tool name or tag. */
export function choose(operations: readonly Operation[], only: readonly string[]): readonly Operation[] {
  if (only.length === 0) {
    if (operations.length <= MOST_WITHOUT_CHOOSING) return operations;
    throw new NeedsChoice(
      `The document has ${operations.length} operations, too many for a model. Choose some with --only ID_OR_TAG.`,
      ...choices(operations),
    );
  }
  const known = new Set(operations.flatMap(wordsFor));
  const unknown = only.find((word) => !known.has(word));
  if (unknown !== undefined) {
    const fault = `No operation or tag is named ${describeValue(unknown)}.${didYouMean(unknown, [...known])}`;
    throw new NeedsChoice(fault, ...choices(operations));
  }
  return operations.filter((operation) => wordsFor(operation).some((word) => only.includes(word)));
}

function wordsFor({ id, name, tags }: Operation): string[] {
  return [id, name, ...tags].filter(Boolean);
}

function choices(operations: readonly Operation[]): string[] {
  const uses = operations.flatMap(({ tags }) => tags);
  const tags = [...Map.groupBy(uses, (tag) => tag)].map(([tag, { length }]) => `  ${tag} (${length})`);
  const untagged = operations.filter(({ tags }) => tags.length === 0).map(({ id, name }) => `  ${id || name}`);
  return [
    ...(tags.length > 0 ? ["Tags, with their number of operations:", ...tags] : []),
    ...(untagged.length > 0 ? ["Operations with no tag:", ...untagged] : []),
  ];
}
