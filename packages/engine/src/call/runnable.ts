import { messageOf, statOf } from "@crystal-tools/files";
import { sandboxAccess } from "@crystal-tools/policy";
import { sandboxOf } from "../guards/rights.ts";
import type { DiskView } from "./disk-view.ts";
import { type Decided, type Refused, refuse } from "./stages.ts";

/** What a set's tool needs and lacks, whoever approves it. */
export async function whyUnrunnable(call: Decided, disk: DiskView): Promise<Refused | undefined> {
  const { set, tool } = call.loaded;
  const { snapshot } = call.environment;
  if (!set) return undefined;
  const { workspace } = snapshot.places;
  if (!statOf(workspace)?.isDirectory()) return refuse("failure", `The workspace ${workspace} no longer exists.`);
  const askTool = async (): Promise<string | undefined> =>
    tool.whyUnrunnable?.(call.arguments, snapshot.secrets.environmentFor(set.planned));
  const unmet = snapshot.secrets.whyUnmet(set.planned) ?? (await askTool().catch(messageOf));
  if (unmet) return refuse("failure", unmet);

  if (!set.planned.plan?.longLived || !set.planned.sandbox || call.paths.length === 0) return undefined;
  try {
    const sandbox = await sandboxOf(set, snapshot, undefined, disk.isTrusted);
    const beyond = call.paths.find(({ path }) => sandboxAccess(sandbox, path) === "none");
    const fix = 'The operator can add it to "permissions" in the set\'s tools.json, under "read" or "write".';
    return beyond && refuse("failure", `${beyond.property}: this set's sandbox does not reach ${beyond.path}. ${fix}`);
  } catch (error) {
    return refuse("failure", messageOf(error));
  }
}
