import type { Finding, JsonObject } from "@crystal-tools/contract/runner";
import { fileAccess, readClassification } from "@crystal-tools/policy";
import type { LoadedTool } from "../catalog/loaded-tool.ts";
import { sandboxOf } from "../guards/rights.ts";
import type { Cancellation } from "./cancellation.ts";
import type { CallEnvironment } from "./environment.ts";

const BUDGET_MS = 2000;
const UNAPPROVED = { approvedPaths: [], outsideWorkspace: false, readOnly: true };

/** A reload makes new `LoadedTool`s, and so gives each another chance. */
const overran = new WeakSet<LoadedTool>();

/** Asks the tool's own classifier. Nothing that it says or throws is quoted: those would be the author's words. */
export async function preClassify(
  loaded: LoadedTool,
  repaired: JsonObject,
  callId: string,
  { host, snapshot, caller, mode }: CallEnvironment,
  cancellation: Cancellation,
): Promise<Finding> {
  if (overran.has(loaded) || caller.interruptedClassifiers.has(loaded)) {
    return failedClosed("is disabled until the tools are reloaded");
  }
  if (cancellation.isCancelled) return failedClosed("was not asked");

  const { set } = loaded;
  const { stopped, value, thrown } = await cancellation.supervise(
    async ({ signal, untimed }) =>
      readClassification(
        await loaded.tool.classify?.(JSON.parse(JSON.stringify(repaired)), {
          workspaceRoot: snapshot.places.workspace,
          sessionId: caller.sessionId,
          caller: caller.name,
          approval: mode,
          callId,
          signal,
          untimed,
          access: fileAccess(snapshot.fence, { stage: "classifying", setDirectory: set?.realDirectory }),
          get env() {
            return snapshot.secrets.environmentFor(undefined);
          },
          sandbox: set?.planned.sandbox && (() => sandboxOf(set, snapshot, UNAPPROVED)),
        }),
      ),
    { limitMs: BUDGET_MS },
  );
  if (stopped) {
    // One caller who hangs up must not restrict the calls of the others.
    (stopped === "timeout" ? overran : caller.interruptedClassifiers).add(loaded);
    return failedClosed("did not answer within two seconds, and is disabled until the tools are reloaded");
  }
  if (thrown && !set) {
    host.warnOfThrow("tool-threw", `The pre-classifier of "${loaded.entry.name}" threw.`, thrown.error);
  }
  if (!value) return failedClosed(thrown ? "failed" : "gave no known risk and authority");
  const prompt = value.requirePrompt ? ", and asks for the operator" : "";
  return { ...value, reason: `The tool's pre-classifier rates this call ${value.risk}, ${value.authority}${prompt}.` };
}

function failedClosed(what: string): Finding {
  const reason = `The tool's pre-classifier ${what}, so the worst is assumed.`;
  return { risk: "privileged", authority: "privilegedEscalation", reason };
}
