import { fetchFor } from "@crystal-tools/network";
import { proxyFor } from "@crystal-tools/network/internal";
import type { LanguageModel } from "ai";

/** An OpenAI-compatible chat endpoint, as `config.json` describes one. */
export interface ChatEndpoint {
  /** What comes before `/chat/completions`. */
  readonly baseUrl: string;
  readonly name: string;
  /** The environment variable that holds the key. */
  readonly apiKeyEnv?: string;
  readonly images?: boolean;
}

export type Model = LanguageModel | ChatEndpoint;

export async function languageModel(model: Model): Promise<LanguageModel> {
  if (typeof model === "string" || "specificationVersion" in model) return model;
  const { baseUrl, name, apiKeyEnv } = model;
  const apiKey = apiKeyEnv === undefined ? undefined : readKey(apiKeyEnv);
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  const url = URL.parse(baseUrl);
  const fetch = url && proxyFor(url, process.env) ? (fetchFor(process.env) as typeof globalThis.fetch) : undefined;
  return createOpenAICompatible({ name: "endpoint", baseURL: baseUrl, apiKey, fetch }).chatModel(name);
}

function readKey(variable: string): string {
  const key = Object.hasOwn(process.env, variable) ? process.env[variable]?.trim() : undefined;
  if (!key) throw new Error(`apiKeyEnv names ${variable}, which is not set. Set it to the endpoint's key.`);
  // `fetch` would refuse such a key with an error that quotes it.
  if (/[^ -~]/.test(key)) throw new Error(`${variable} holds a character that cannot be part of a key.`);
  return key;
}
