import { visible } from "@crystal-tools/manifest";
import { logout } from "@crystal-tools/registry/internal";
import type { Invocation } from "../command-line/command.ts";
import { registryOptions } from "../wiring/registry.ts";

export async function run({ operands, options, out }: Invocation): Promise<void> {
  const { set, url, changed, notes } = await logout(await registryOptions(options), operands[0] ?? "", options.source);
  out.notes(notes);
  out.result({ set, url, signedIn: false }, () =>
    visible(`${changed ? "Signed out of" : "You were not signed in to"} ${url}`),
  );
}
