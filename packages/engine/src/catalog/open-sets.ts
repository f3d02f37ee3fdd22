import pLimit from "p-limit";
import { type Composition, compose } from "./compose.ts";
import type { LoadedSet, OpeningOptions } from "./loaded-set.ts";

/** Opening can compile and run code against a time limit, so too many at once would fail each other. */
const OPENING_AT_ONCE = 4;

export async function openAll(sets: readonly LoadedSet[], options: OpeningOptions): Promise<void> {
  await pLimit(OPENING_AT_ONCE).map(sets, (set) => set.open(options));
}

/** Opens sets in catalog order until one holds the name, and gives that one. No later set could take it away. */
export async function openUntilFound(
  name: string,
  parts: Composition,
  options: OpeningOptions,
): Promise<LoadedSet | undefined> {
  for (const set of parts.sets) {
    await set.open(options);
    if (!set.tools.some(({ definition }) => definition.name === name)) continue;
    if (compose({ ...parts, sets: [set] }).tools.get(name)?.set === set) return set;
  }
  return undefined;
}
