import type { Problem } from "@crystal-tools/contract/runner";
import type { Thrown } from "./protocol.ts";
import { isOwnCode, type LocatedSet } from "./set.ts";
import { framesIn } from "./stack-trace.ts";

/** The set's code did not finish loading. */
export class LoadFailure extends Error {
  /** The code itself gave up, and will again on the same inputs. Not so when it ran out of time or could not start. */
  readonly isRepeatable: boolean;
  readonly #trace: string;

  constructor(reason: string | Thrown) {
    super(`The set could not load: ${typeof reason === "string" ? reason : reason.message}`);
    this.isRepeatable = typeof reason !== "string";
    this.#trace = typeof reason === "string" ? "" : (reason.stack ?? "");
  }

  /** Located at the innermost frame of the author's own code, or else of a package in the set. */
  asProblem({ root, entry }: LocatedSet): Problem {
    const frames = framesIn(this.#trace, root);
    const location = frames.find(({ file }) => isOwnCode(root, file)) ?? frames[0] ?? { file: entry };
    return { level: "error", code: "load-failed", message: this.message, location };
  }
}
