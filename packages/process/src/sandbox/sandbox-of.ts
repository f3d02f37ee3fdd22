import type { Sandbox } from "@crystal-tools/contract/runner";

/** The rights for a set that must run in a sandbox. Rejects if the host gives none, so the set never runs bare. */
export async function sandboxOf(context: { readonly sandbox?: () => Promise<Sandbox> }): Promise<Sandbox> {
  if (!context.sandbox) throw new Error("This tool must run in a sandbox, and its host provides none.");
  return context.sandbox();
}
