import type { RegistryOptions } from "@crystal-tools/engine/internal";
import { discover, discoverOne, type Installation, openInstallation } from "@crystal-tools/sets/internal";
import {
  checkoutsOf,
  Grants,
  PendingCalls,
  type SetTree,
  type StoredGrant,
  treePath,
  writeSetting,
} from "@crystal-tools/store";
import { recorderFor } from "@crystal-tools/store/internal";
import { readLog } from "@crystal-tools/store/log";
import { openRulesRegistry } from "@crystal-tools/store/rules";
import type { Registry } from "./api.ts";
import type { Engine, RegistryContext } from "./checking/engine.ts";
import { revokeTrust, setEnabled, trustSets } from "./inventory/changes.ts";
import { describeWithTrust } from "./inventory/set-info.ts";

/** Reads `config.json` and nothing else. The engine is loaded only to validate, test or pin. */
export function createRegistry(
  options: RegistryOptions,
  loadEngine: () => Promise<Engine> = async () => (await import("./checking/trial.ts")).engine,
): Registry {
  const installation = openInstallation(options);
  const context = async (): Promise<RegistryContext> => ({
    installation,
    env: options.env,
    engine: await loadEngine(),
  });
  const { places, config, configNotes } = installation;
  const { home, workspace } = places;
  const grants = new Grants(home);
  async function changePolicy(
    keys: readonly string[],
    value: string | false | undefined,
    subject: string,
  ): Promise<void> {
    await writeSetting(home, keys, value);
    recorderFor(home)({ event: "policy.change", subject });
  }

  return {
    home,
    workspace,
    config,

    treePath: (source) => treePath(places, source),
    async sets(source) {
      const found = await discover(installation);
      const all = await Array.fromAsync(found.sets, (set) => describeWithTrust(set, installation));
      const sets = all.filter((set) => source === undefined || set.source === source);
      return { sets, notes: [...configNotes, ...found.notes, ...sets.flatMap(({ notes }) => notes)] };
    },
    set: async (directory, source) =>
      describeWithTrust(await discoverOne(installation, directory, source), installation),

    setEnabled: (directory, enabled, source) => setEnabled(installation, directory, enabled, source),
    setDiscovery: (on) => changePolicy(["externalTools"], on ? undefined : false, `discovery: ${on ? "on" : "off"}`),
    setSourcePolicy: (source, policy) => changePolicy(["externalToolApproval", source], policy, `${source}: ${policy}`),

    async grants() {
      const listed = await Array.fromAsync(grants.in(workspace), async (grant) => {
        const { tool, source, set } = grant;
        return { tool, source, set, workspace: grant.workspace, lapsed: await hasLapsed(grant, installation) };
      });
      return { grants: listed, notes: [...grants.notes] };
    },
    revokeGrant: (tool) =>
      grants.revoke((grant) => grant.tool === tool && checkoutsOf(workspace).includes(grant.workspace)),
    trust: (directories, options) => trustSets(installation, directories, options),
    revokeTrust: (directories) => revokeTrust(installation, directories),
    pendingCalls: async () => new PendingCalls(home).list(),
    pendingCall: async (id) => new PendingCalls(home).open(id),

    rules: openRulesRegistry(places),
    log: async (filter) => readLog(home, filter),
    validate: async (paths) => (await import("./checking/validate.ts")).validate(await context(), paths),
    test: async (names, how = {}) => (await import("./checking/run-tests.ts")).runTests(await context(), names, how),
    pin: async (names, how = {}) => (await import("./checking/pin.ts")).pin(await context(), names, how),
  };
}

async function hasLapsed({ source, set, digest }: StoredGrant, installation: Installation): Promise<boolean> {
  if (digest === undefined || set === null) return false;
  try {
    const { planned } = await discoverOne(installation, set, source as SetTree);
    return (await planned.digest.current()) !== digest;
  } catch {
    return true; // The set is gone, or cannot be read.
  }
}
