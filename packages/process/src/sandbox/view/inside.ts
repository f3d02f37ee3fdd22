import { readlinkSync } from "node:fs";
import { join } from "node:path";
import type { View } from "./view.ts";

const MAX_LINKS = 40;

/**
 * Where an absolute path leads for a program in the sandbox. It looks only at what that program can see, so the answer
 * tells nothing of what exists outside.
 */
export function resolveInside(view: View, path: string): string {
  const names = path.split("/").reverse();
  let [current, links] = ["/", 0];
  for (let name = names.pop(); name !== undefined; name = names.pop()) {
    const next = join(current, name);
    const target = links < MAX_LINKS ? targetOf(view, next) : undefined;
    if (target === undefined) {
      current = next;
      continue;
    }
    links++;
    if (target.startsWith("/")) current = "/";
    names.push(...target.split("/").reverse());
  }
  return current;
}

function targetOf(view: View, path: string): string | undefined {
  if (!view.shows(path)) return view.keptLink(path);
  try {
    return readlinkSync(path);
  } catch {
    return undefined;
  }
}
