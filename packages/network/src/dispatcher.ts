import type { Environment } from "@crystal-tools/contract/runner";
import type { Dispatcher } from "undici";
import { routingAgent } from "./proxy/agent.ts";
import { proxySettings } from "./proxy/settings.ts";

export async function createDispatcher(env: Environment, signal?: AbortSignal): Promise<Dispatcher> {
  // Thrown later, a bad address would be hidden in the cause of "fetch failed".
  proxySettings(env);
  const { Agent } = await import("undici");
  return routingAgent((options) => new Agent(options), env, signal);
}
