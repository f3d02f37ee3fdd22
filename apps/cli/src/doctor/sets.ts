import type { Note } from "@crystal-tools/contract/runner";
import type { DiscoveredSet, PlannedSet } from "@crystal-tools/discovery";
import type { Config } from "@crystal-tools/manifest";
import { whyUnrunnable } from "@crystal-tools/process";
import { whyUnlimited } from "@crystal-tools/process/internal";
import { noteText } from "@crystal-tools/store";
import type { SignInStore, StoredSecret } from "@crystal-tools/store/internal";
import { type Check, checkOf } from "./check.ts";

const CONFINEMENTS = { none: "not confined", isolate: "in an isolate", sandbox: "in the sandbox" } as const;

/** Whether a note of `validate` is about this set. The tools of a `tools.toml` share one file. */
export function isAbout(note: Note, { source, name, file, directory }: PlannedSet): boolean {
  if (source === "dynamic") return note.file === file && note.tool === name;
  return note.file === file || (note.set === name && note.file?.startsWith(directory) === true);
}

/** A set's manifest, programs and secrets. One that is switched off or hidden has no check. */
export function checkSet(
  { planned, state }: DiscoveredSet,
  notes: readonly Note[],
  signIns: SignInStore,
  stored: readonly StoredSecret[],
  config: Config,
): Check | undefined {
  const name = planned.source === "dynamic" ? `tool ${planned.name}` : `${planned.source} set ${planned.name}`;
  if (state === "untrusted") {
    const trust = `It stays out of the catalog until you run: crystal-tools trust ${planned.name}`;
    return checkOf(name, [planned.adviceToInstall() || [], trust].flat(), "", false);
  }
  if (state !== "active" && state !== "broken") return undefined;

  const declared = planned.settings ? planned.secrets : [];
  const isSet = ({ from }: { from: string }): boolean =>
    Boolean(process.env[from]) || stored.some((secret) => secret.name === from);
  const secrets = declared.filter(isSet).map(({ from }) => from);
  const url = planned.plan?.signIn?.url;
  const signIn = url && signIns.notes.length === 0 ? signIns.read(url) : undefined;
  const { backend, limits } = config.crystalTools.sandbox ?? {};
  const unlimited = planned.sandbox && (whyUnlimited(backend, planned.sandbox.limits) ?? whyUnlimited(backend, limits));
  const faults = [
    ...(unlimited ? [`${unlimited}.`] : []),
    ...(signIn && !signIn.tokens ? [`Its sign-in has ended. Run: crystal-tools login ${planned.name}`] : []),
    ...notes
      .filter((note) => isAbout(note, planned) && (note.level === "error" || note.code === "missing-program"))
      .map(noteText),
    ...declared
      .filter((secret) => !secret.optional && !isSet(secret))
      .map(({ from }) => `Its secret ${from} is unset or empty. Run: crystal-tools secrets set ${from}`),
    ...declared.flatMap(({ from }) => whyCommandFails(from, stored, planned.directory) ?? []),
  ];
  // Only a warning, since the set may get its packages in some other way.
  const install = faults.length === 0 && planned.adviceToInstall();
  if (install) return checkOf(name, [install], "", false);

  const confinement = CONFINEMENTS[planned.plan?.confinement ?? "none"];
  const ready = `Ready, ${confinement}${secrets.length > 0 ? `, with ${secrets.join(", ")}` : ""}.`;
  const signedIn = signIn ? `Signed in at ${signIn.issuer}.` : "It has no sign-in.";
  return checkOf(name, faults, url ? `${ready} ${signedIn}` : ready);
}

/** Only looks for the program, since running it could ask for a vault's password. */
function whyCommandFails(name: string, stored: readonly StoredSecret[], workspaceRoot: string): string | undefined {
  const secret = stored.findLast((each) => each.name === name);
  if (process.env[name] || !secret || !("command" in secret)) return undefined;
  const why = whyUnrunnable({ program: secret.command[0] ?? "" }, { workspaceRoot });
  const fix = `crystal-tools secrets set ${name} -- PROGRAM ARGS`;
  return why && `The command for its secret ${name} cannot start: ${why}. Run: ${fix}`;
}
