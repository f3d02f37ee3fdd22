import type { Sandbox } from "@crystal-tools/contract/runner";
import { type RunningRights, sandboxFor } from "@crystal-tools/policy";
import type { PlannedSet } from "@crystal-tools/sets/internal";
import { createDataDirectories, dataDirectoriesOf, type Places } from "@crystal-tools/store";
import type { Guards } from "./guards.ts";
import { createKeptHome } from "./kept-home.ts";

/** A set's code, or a contributed tool's, which has only a name. */
export interface Owner {
  readonly name: string;
  readonly planned?: PlannedSet;
  /** Where its directory led when it was opened, which is all that its code may read as its own. */
  readonly realDirectory?: string;
}

type CallRights = Pick<RunningRights, "approvedPaths" | "outsideWorkspace" | "readOnly">;

/** What running code may touch. The isolate and the sandbox are both held to this. @internal */
export function runningRights(owner: Owner, places: Places, call: CallRights): RunningRights {
  const { global, project } = dataDirectoriesOf(places, owner.name);
  return {
    stage: "running",
    setDirectory: owner.realDirectory,
    dataDirectories: () => [global],
    projectData: project,
    permissions: owner.planned?.plan?.permissions,
    ...call,
  };
}

/** Without `call`, the sandbox of a long-lived process, which has only its set's rights. */
export async function sandboxOf(
  owner: Owner & { readonly planned: PlannedSet },
  { installation, places, fence, rules, secrets, onNote }: Guards,
  call: CallRights = { approvedPaths: [], outsideWorkspace: false, readOnly: owner.planned.settings?.readOnly },
  isSetTrusted = async (): Promise<boolean> => (await installation.trust.stateOf(owner.planned)) === "trusted",
): Promise<Sandbox> {
  const { planned, realDirectory } = owner;
  const { read, backend, limits } = installation.config.crystalTools.sandbox ?? {};
  const isTrusted = !planned.origin.takesTrust || (await isSetTrusted());
  // A runner that did not read the permissions did not ask for trust in them either.
  const permissions = planned.plan?.permissions ?? (isTrusted ? planned.sandbox?.permissions : undefined);
  const { network, env = [] } = permissions ?? {};
  createDataDirectories(places, fence, owner.name);
  const keptHome = planned.sandbox?.keepHome ? createKeptHome(places, planned) : undefined;
  const sandbox = await sandboxFor(
    fence,
    { ...runningRights(owner, places, call), permissions },
    {
      variables: [...env, ...planned.secrets.map(({ name }) => name)],
      network,
      extraRead: read,
      backend,
      onNote,
      protectedVersion: rules.protectedVersion(),
      linkedPaths: realDirectory ? [planned.directory] : [],
      trustedDirectory: isTrusted ? realDirectory : undefined,
    },
  );
  return {
    ...sandbox,
    standIns: secrets.standInsFor(planned),
    keptHome,
    alwaysProxied: planned.origin.alwaysProxied,
    limits: {
      memoryMb: lower(limits?.memoryMb, planned.sandbox?.limits?.memoryMb),
      processes: lower(limits?.processes, planned.sandbox?.limits?.processes),
    },
    readOnly: call.readOnly,
    setName: planned.origin.format === "tools.json" ? owner.name : undefined,
  };
}

function lower(one: number | undefined, other: number | undefined): number | undefined {
  return one === undefined || other === undefined ? (one ?? other) : Math.min(one, other);
}
