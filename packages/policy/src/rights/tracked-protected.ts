import { type Fence, layoutOf } from "../fence/fence.ts";
import { trackedFiles } from "../git/tracking.ts";

/** The files of the workspace that the fence's `isProtected` covers and that git tracks. A sandbox can read them. */
export async function trackedProtectedFiles(fence: Fence): Promise<string[]> {
  const { workspace, isProtected } = layoutOf(fence);
  return isProtected ? (await trackedFiles(workspace)).filter((file) => isProtected(file)) : [];
}
