import type { Invocation } from "../command-line/command.ts";
import type { ClientName } from "../serving/clients/names.ts";
import { connectLocal } from "../serving/connect/local.ts";
import { connectRemote } from "../serving/connect/remote.ts";

export async function run(invocation: Invocation): Promise<void> {
  const name = invocation.operands[0] as ClientName;
  const { url } = invocation.options;
  if (url === undefined) await connectLocal(invocation, name);
  else connectRemote(invocation, name, url);
}
