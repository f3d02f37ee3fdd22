import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { type Fence, type JudgedPath, judgeAll } from "./fence.ts";

/** One path of a call, with the argument that gave it. @internal */
export interface FencedPath extends JudgedPath {
  readonly property: string;
  readonly written: string;
}

/** Judging reads the disk. 16 MiB of short paths would take it minutes. */
const MAX_PATHS = 100_000;

/** Judges each path argument, and puts the resolved path in its place. @internal */
export async function fencePaths(
  values: JsonObject,
  properties: readonly string[],
  fence: Fence,
): Promise<{ arguments: JsonObject; paths: FencedPath[] } | { invalid: string }> {
  const paths: FencedPath[] = [];
  let fenced = values;
  for (const property of new Set(properties)) {
    const value = Object.hasOwn(values, property) ? values[property] : null;
    // A null that validation let through says "no path", and there is nothing to judge.
    if (value === null || value === undefined) continue;

    const items: readonly JsonValue[] = Array.isArray(value) ? value : [value];
    if (paths.length + items.length > MAX_PATHS) {
      return { invalid: `${property}: a call may name at most 100,000 paths. Name their folder instead.` };
    }
    if (!items.every((item) => typeof item === "string")) {
      return { invalid: `${property}: must be a path or an array of paths` };
    }
    const resolved: string[] = [];
    for (const [index, judged] of (await judgeAll(fence, items)).entries()) {
      if ("invalid" in judged) return { invalid: `${property}: the path ${judged.invalid}` };
      paths.push({ ...judged, property, written: items[index] ?? "" });
      resolved.push(judged.path);
    }
    fenced = { ...fenced, [property]: Array.isArray(value) ? resolved : (resolved[0] ?? null) };
  }
  return { arguments: fenced, paths };
}

/** The first path that no longer leads where it did, or that has since become more than was approved. @internal */
export async function movedPath(paths: readonly FencedPath[], fence: Fence): Promise<FencedPath | undefined> {
  if (paths.length === 0) return undefined;
  // A path that still resolves to the approved one has no link left in that, so it need not be judged apart.
  const written = paths.map((one) => one.written);
  const now = await judgeAll(fence, written);
  return paths.find((approved, index) => {
    const judged = now[index];
    if (!judged || "invalid" in judged || judged.path !== approved.path) return true;
    return (judged.privileged && !approved.privileged) || (judged.credential && !approved.credential);
  });
}
