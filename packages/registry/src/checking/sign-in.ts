import type { Note, Plan, SignInUser } from "@crystal-tools/contract/runner";
import { createGuards, type RegistryOptions } from "@crystal-tools/engine/internal";
import { messageOf } from "@crystal-tools/files";
import { discoverOne, findInstalled, openInstallation, type PlannedSet } from "@crystal-tools/sets/internal";
import { HostError, type SetTree } from "@crystal-tools/store";
import { recordEvent, SignInStore } from "@crystal-tools/store/internal";
import type { PinOptions } from "../api.ts";
import { requireSound } from "../inventory/changes.ts";
import { describeSet } from "../inventory/set-info.ts";
import { engine } from "./trial.ts";

export interface SignInChange {
  readonly set: string;
  readonly url: string;
  /** False if there was nothing to do: the server wants no sign-in, or there was none to end. */
  readonly changed: boolean;
  readonly notes: readonly Note[];
}

/** Naming a project set is consent to connect to its server, as for `pin`. */
export async function login(
  options: RegistryOptions,
  name: string,
  user: SignInUser,
  how: PinOptions = {},
): Promise<SignInChange> {
  const installation = openInstallation(options);
  const found = await discoverOne(installation, name, how.source);
  const { planned } = found;
  const signIn = signInOf(planned);
  const guards = await createGuards(
    installation,
    { ...(await findInstalled(installation)), named: [planned] },
    options,
  );
  how.onStart?.(describeSet(found));
  try {
    const unmet = await guards.secrets.provideFor(planned);
    if (unmet) throw new Error(unmet);
    const changed = await signIn.login(engine.openContext(planned, guards, how), user);
    const notes = changed ? recordEvent(installation.home, { event: "login", subject: planned.name }) : [];
    return { set: planned.name, url: signIn.url, changed, notes };
  } catch (error) {
    const why = guards.secrets.redactor.text(messageOf(error));
    throw new HostError("not-changed", `The set "${planned.name}" was not signed in. ${why}`);
  }
}

export async function logout(options: RegistryOptions, name: string, source?: SetTree): Promise<SignInChange> {
  const installation = openInstallation(options);
  const { planned } = await discoverOne(installation, name, source);
  const { url } = signInOf(planned);
  let changed = false;
  await new SignInStore(installation.home)
    .update(url, async (current) => void (changed = current !== undefined))
    .catch((cause: unknown) => Promise.reject(new HostError("not-changed", messageOf(cause), { cause })));
  const notes = changed ? recordEvent(installation.home, { event: "logout", subject: planned.name }) : [];
  return { set: planned.name, url, changed, notes };
}

function signInOf(planned: PlannedSet): NonNullable<Plan["signIn"]> {
  const signIn = requireSound(planned, "has no sign-in").plan?.signIn;
  if (signIn) return signIn;
  const which = 'Only an MCP set with a "url" and no Authorization header of its own does.';
  throw new HostError("not-found", `The set "${planned.name}" uses no sign-in. ${which}`);
}
