import { isInside, statIfPresent } from "@crystal-tools/files";
import { type Fence, layoutOf } from "../fence/fence.ts";
import { readIndex } from "../git/index-file.ts";
import { findRepository } from "../git/repository.ts";

/** The files of the workspace that the fence's `isProtected` covers and that git tracks. A sandbox can read them. */
export async function trackedProtectedFiles(fence: Fence): Promise<string[]> {
  const { workspace, isProtected } = layoutOf(fence);
  const repository = isProtected && findRepository(workspace, statIfPresent);
  if (!repository) return [];
  const { files } = await readIndex(repository);
  return [...files.keys()].filter((file) => isInside(workspace, file) && isProtected(file));
}
