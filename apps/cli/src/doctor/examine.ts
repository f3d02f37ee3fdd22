import type { Runner } from "@crystal-tools/contract/runner";
import { type Installation, openInstallation, survey } from "@crystal-tools/discovery";
import { openRegistry, type RegistryOptions } from "@crystal-tools/host";
import { HostError, noteText } from "@crystal-tools/store";
import { SecretStore, SignInStore } from "@crystal-tools/store/internal";
import { Tokens } from "@crystal-tools/store/tokens";
import { type Check, checkOf } from "./check.ts";
import { checkHome } from "./home.ts";
import { checkSearch } from "./search.ts";
import { checkSet, isAbout } from "./sets.ts";
import { checkBackend, checkIsolate, checkNode } from "./system.ts";

/** Every check, in the order of printing. It loads sets as `validate` does, and calls no tool. */
export async function examine(options: RegistryOptions): Promise<Check[]> {
  let installation: Installation;
  try {
    installation = openInstallation(options);
  } catch (error) {
    if (!(error instanceof HostError)) throw error;
    // Without the settings no set can be loaded, but the system can still be checked.
    return [
      checkNode(),
      await checkIsolate([]),
      await checkBackend([], undefined),
      checkOf("home", [error.message], ""),
    ];
  }

  const { sets } = await survey(installation);
  const plans = sets.flatMap(({ planned, state }) => (state === "active" && planned.plan) || []);
  const signIns = new SignInStore(installation.home);
  const stored = new SecretStore(installation.home).list();
  const registry = await openRegistry(options);
  const notes = [
    // A tool works whatever is wrong with its test cases.
    ...(await registry.validate([])).filter(({ file }) => !file?.endsWith("tools.test.json")),
    ...(await registry.grants()).notes,
    ...installation.trust.notes,
    ...signIns.notes,
    ...stored.notes,
    ...new Tokens(installation.home).list().notes,
  ];
  const otherNotes = notes.filter(
    (note) =>
      !options.plugins?.notes.some(({ message }) => message === note.message) &&
      !sets.some(({ planned }) => isAbout(note, planned)),
  );
  return [
    checkNode(),
    await checkIsolate(plans),
    await checkBackend(plans, installation.config),
    ...(await checkSearch(plans, installation)),
    checkHome(installation.home, otherNotes),
    ...checkPlugins(options.plugins),
    ...sets.flatMap((set) => checkSet(set, notes, signIns, stored.secrets, installation.config) ?? []),
  ];
}

function checkPlugins(plugins: RegistryOptions["plugins"]): Check[] {
  const kinds = (runners: readonly Runner[]): string => runners.map(({ kind }) => `"${kind}"`).join(", ") || "nothing";
  return [
    ...[...(plugins?.loaded ?? [])].map(([name, runners]) => checkOf(`plugin ${name}`, [], `runs ${kinds(runners)}`)),
    ...(plugins?.notes ?? []).map((note) => checkOf("plugin", [noteText(note)], "")),
  ];
}
