import type { Plan } from "@crystal-tools/contract/runner";
import type { Config } from "@crystal-tools/manifest";
import { checkSandbox } from "@crystal-tools/process";
import { messageOf } from "@crystal-tools/store";
import { type Check, checkOf } from "./check.ts";

/** The entry point has already refused a Node that is too old, and said which is needed. */
export function checkNode(): Check {
  return checkOf("node", [], `Node ${process.versions.node}, at ${process.execPath}`);
}

/** Runs a line of code in an isolate, since the native module can be present and built for another Node. */
export async function checkIsolate(plans: readonly Plan[]): Promise<Check> {
  const faults: string[] = [];
  try {
    const { default: ivm } = await import("isolated-vm");
    const isolate = new ivm.Isolate();
    isolate.createContextSync().evalSync("0");
    isolate.dispose();
  } catch (error) {
    const [cause] = messageOf(error).split("\n");
    faults.push(
      `The native module isolated-vm does not work, so no module set can run in an isolate: ${cause}`,
      "Install crystal-tools again with this version of Node, and let its install scripts run.",
    );
  }
  const needed = plans.some(({ confinement }) => confinement === "isolate");
  return checkOf("isolate", faults, "An isolate started.", needed);
}

/** Starts a sandbox. The relay to the proxy is tried only if a set lists hosts. */
export async function checkBackend(plans: readonly Plan[], config: Config | undefined): Promise<Check> {
  const sandboxed = plans.filter(({ confinement }) => confinement === "sandbox");
  const network = sandboxed.some(({ permissions: { network = [] } = {} }) => network !== "*" && network.length > 0);
  const { ok, detail } = await checkSandbox(config?.crystalTools.sandbox?.backend, { network });
  return { name: "sandbox", ok, detail, needed: sandboxed.length > 0 };
}
