import { selfAndAncestors } from "@crystal-tools/files";
import type { RatedPath } from "../fence/view.ts";
import type { Opening } from "./openings.ts";

export type Mode = "read" | "write";
export type Obstacle = "credential" | "privileged" | "readOnly" | "closed";

/** The one statement of what confined code may do to a file. An isolate asks it each time, and a sandbox beforehand. */
export class AccessTable {
  readonly #openings = new Map<string, Opening[]>();

  constructor(openings: readonly Opening[] = []) {
    for (const opening of openings) this.add(opening);
  }

  add(opening: Opening): void {
    const others = this.#openings.get(opening.path);
    if (others) others.push(opening);
    else this.#openings.set(opening.path, [opening]);
  }

  /** What stands in the way, if anything does. */
  obstacle(file: RatedPath, mode: Mode): Obstacle | undefined {
    const holding = selfAndAncestors(file.path).flatMap((folder) => this.#openings.get(folder) ?? []);
    const usable = mode === "write" ? holding.filter(({ writable }) => writable) : holding;
    if (file.credential && !usable.some(({ credential }) => credential)) return "credential";
    if (mode === "write" && file.privileged && !usable.some(({ privileged }) => privileged)) return "privileged";
    if (usable.length > 0) return undefined;
    return holding.length > 0 ? "readOnly" : "closed";
  }
}
