import { Grants, PendingCalls, readConfig, resolvePlaces, treePath, writeSetting } from "@crystal-tools/store";
import { readLog } from "@crystal-tools/store/log";
import type { Registry, RegistryOptions } from "../api/registry.ts";
import { checkRunners } from "../discovery/runners.ts";
import { revokeTrust, setEnabled, trustSets } from "./changes.ts";
import { Survey } from "./survey.ts";

/** Reads `config.json` and nothing else, so it is the quick way to look at or change what is installed. */
export async function openRegistry(options: RegistryOptions): Promise<Registry> {
  checkRunners(options.runners);
  const places = resolvePlaces(options);
  const { home, workspace } = places;
  const { config, notes: configNotes } = readConfig(home);
  const context = { home, runners: options.runners, places, config };
  const grants = new Grants(home);

  return {
    home,
    workspace,
    config,

    treePath: (source) => treePath(places, source),
    async sets(source) {
      const survey = new Survey(context);
      const sets = (await survey.planAll(source)).map((set) => survey.describe(set));
      return { sets, notes: [...configNotes, ...survey.notes, ...sets.flatMap(({ notes }) => notes)] };
    },
    async set(directory, source) {
      const survey = new Survey(context);
      return survey.describe(await survey.planOne(directory, source));
    },

    setEnabled: (directory, enabled, source) => setEnabled(context, directory, enabled, source),
    setDiscovery: (on) => writeSetting(home, ["externalTools"], on ? undefined : false),
    setSourcePolicy: (source, policy) => writeSetting(home, ["externalToolApproval", source], policy),

    grants: async () => ({ grants: grants.persistentIn(workspace), notes: [...grants.notes] }),
    revokeGrant: (tool) => grants.revoke((grant) => grant.workspace === workspace && grant.tool === tool),
    trust: (directories, { follow = false } = {}) => trustSets(context, directories, follow),
    revokeTrust: (directories) => revokeTrust(context, directories),
    pendingCall: async (id) => new PendingCalls<import("../api/call.ts").ApprovalRequest>(home).open(id),
    log: async (filter = {}) => readLog(home, filter),

    async validate(paths) {
      const { validate } = await import("./validate.ts");
      return [...(paths.length === 0 ? configNotes : []), ...(await validate(context, paths))];
    },
    async test(directories, testOptions = {}) {
      const { runTests } = await import("./run-tests.ts");
      return runTests(context, directories, testOptions);
    },
  };
}
