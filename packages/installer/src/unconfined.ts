import path from "node:path";
import { discoverOne, type Installation, statedOrigin } from "@crystal-tools/sets/internal";
import { treePath } from "@crystal-tools/store";
import { UnconfinedSets } from "@crystal-tools/store/internal/unconfined";
import { Draft } from "./staging/draft.ts";

/**
 * For a project set that somebody else added with `--unconfined`, and that is still sandboxed here: gives the way to
 * record that the operator agrees.
 */
export async function wishToRunUnconfined(
  installation: Installation,
  name: string,
): Promise<(() => Promise<void>) | undefined> {
  const { directory, file, origin, manifest, plan } = (await discoverOne(installation, name, "project")).planned;
  const stated = statedOrigin(directory);
  if (!origin.requiresSandbox || plan?.confinement !== "sandbox" || !manifest.content || !stated) return undefined;
  if (new Draft(file, manifest.content).get(["sandbox"]) !== false) return undefined;
  return () => new UnconfinedSets(installation.home).set(directory, stated);
}

/** That consent ends with a set's trust. */
export async function confineAgain({ home, places }: Installation, names: readonly string[]): Promise<void> {
  const unconfined = new UnconfinedSets(home);
  for (const name of names) await unconfined.set(path.join(treePath(places, "project"), name), undefined);
}
