import { type Installation, lacksTrust, type Survey } from "@crystal-tools/discovery";
import { createFence, type Fence } from "@crystal-tools/policy";
import type { Places } from "@crystal-tools/store";
import { Rules, type RulesOptions } from "@crystal-tools/store/rules";
import type { HostOptions } from "../api/host.ts";
import { Secrets } from "./secrets.ts";

/** Where the sets of one load run. */
export interface Surroundings {
  readonly installation: Installation;
  /** The installation's, unless a test has a scratch workspace. */
  readonly places: Places;
  readonly fence: Fence;
  readonly secrets: Secrets;
  readonly rules: Rules;
}

/** `places` are where the tools run. The rules are the installation's all the same. */
export async function surroundingsOf(
  installation: Installation,
  { sets, toolPaths }: Pick<Survey, "sets" | "toolPaths">,
  options: Pick<HostOptions, "env"> & RulesOptions,
  places: Places = installation.places,
): Promise<Surroundings> {
  // A set that is broken for now has not given up its secrets.
  const claimants = sets.filter((set) => set.planned.settings?.enabled && !set.hidden && !lacksTrust(set));
  const secrets = new Secrets(
    claimants.map(({ planned }) => planned),
    options.env,
  );
  const rules = new Rules(installation.places, { ...options, globRoot: places.workspace });
  await rules.refresh();
  const fence = createFence({
    ...places,
    toolPaths: [...toolPaths, ...rules.files],
    currentToolPaths: rules.linkTargets,
    isProtected: rules.isProtected,
    protectedBases: rules.protectedBases,
  });
  return { installation, places, fence, secrets, rules };
}
