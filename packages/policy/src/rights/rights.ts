import type { Permissions } from "@crystal-tools/contract/runner";
import type { JudgedPath } from "../fence/fence.ts";

/**
 * What confined code may touch. Each stage has the rights of the one before. Give `setDirectory` as `realLocation`
 * found it before any of the set's code ran: that code may be able to move a link on the way to it.
 */
export type Rights = { readonly stage: "loading" | "classifying"; readonly setDirectory?: string } | RunningRights;

export interface RunningRights {
  readonly stage: "running";
  readonly setDirectory?: string;
  /** The set's data directories that no project can replace, such as the one in the home. Their links are followed. */
  readonly dataDirectories: () => readonly string[];
  /** The set's data directory in the workspace. A link planted in its place opens nothing. */
  readonly projectData?: string;
  readonly approvedPaths: readonly JudgedPath[];
  /** The pre-classifier declared that the call leaves the workspace, and that was approved. A sandbox stays shut. */
  readonly outsideWorkspace: boolean;
  /** Only the data directories can be written, whatever else would allow more. */
  readonly readOnly?: boolean;
  readonly permissions?: Pick<Permissions, "read" | "write">;
}
