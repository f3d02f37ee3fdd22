import { messageOf, statOf } from "@crystal-tools/files";
import { sandboxAccess } from "@crystal-tools/policy";
import { sandboxOf } from "../guards/rights.ts";
import type { DiskView } from "./disk-view.ts";
import type { CallEnvironment } from "./environment.ts";
import { type Decided, type Refused, refuse } from "./stages.ts";

/** What a set's tool needs and lacks, whoever approves it. */
export async function whyUnrunnable(
  { loaded: { set }, paths }: Decided,
  disk: DiskView,
  { snapshot }: CallEnvironment,
): Promise<Refused | undefined> {
  if (!set) return undefined;
  const { workspace } = snapshot.places;
  if (!statOf(workspace)?.isDirectory()) return refuse("failure", `The workspace ${workspace} no longer exists.`);
  const unmet = snapshot.secrets.whyUnmet(set.planned);
  if (unmet) return refuse("failure", unmet);

  if (!set.planned.plan?.longLived || !set.planned.sandbox || paths.length === 0) return undefined;
  try {
    const sandbox = await sandboxOf(set, snapshot, undefined, disk.isTrusted);
    const beyond = paths.find(({ path }) => sandboxAccess(sandbox, path) === "none");
    const fix = 'The operator can add it to "permissions" in the set\'s tools.json, under "read" or "write".';
    return beyond && refuse("failure", `${beyond.property}: this set's sandbox does not reach ${beyond.path}. ${fix}`);
  } catch (error) {
    return refuse("failure", messageOf(error));
  }
}
