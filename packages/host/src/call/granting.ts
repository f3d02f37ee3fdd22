import type { Grants, StoredGrant } from "@crystal-tools/store";
import type { LoadedTool } from "../catalog/loaded-tool.ts";

/** The grant that would cover this tool as it is now. Throws if a project set's files cannot be read. */
export async function grantFor(loaded: LoadedTool, workspace: string): Promise<StoredGrant> {
  const subject = subjectOf(loaded, workspace);
  if (subject.source !== "project" || !loaded.set) return subject;
  const digest = await loaded.set.planned.digest();
  // What would run is then not what is on disk, so it must not pass for the files that were granted.
  return { ...subject, digest: loaded.set.isCurrent() ? digest : `${digest} loaded at ${loaded.set.openedAt}` };
}

export async function grantState(
  loaded: LoadedTool,
  workspace: string,
  grants: Grants,
): Promise<"held" | "lapsed" | "none"> {
  const found = grants.find(subjectOf(loaded, workspace));
  if (found.length === 0) return "none";
  const current = await grantFor(loaded, workspace).catch(() => undefined);
  return current && found.some(({ digest }) => digest === current.digest) ? "held" : "lapsed";
}

function subjectOf({ entry: { name, source, set } }: LoadedTool, workspace: string): StoredGrant {
  return { tool: name, source, set, workspace };
}
