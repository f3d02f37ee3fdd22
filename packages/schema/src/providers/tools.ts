import type { ToolDefinition } from "@crystal-tools/contract/runner";
import { geminiSchema } from "./gemini/schema.ts";
import { type ObjectSchema, portableSchema } from "./portable.ts";

/** One item of each provider's list of tools. Each can be passed to that provider's own SDK as it is. */
export interface ProviderTools {
  openai: { type: "function"; function: { name: string; description: string; parameters: ObjectSchema } };
  anthropic: { name: string; description: string; input_schema: ObjectSchema };
  /** Google's SDK reads lower-case types but declares only its own enum, which nothing narrower than `object` fits. */
  gemini: { name: string; description: string; parameters: object };
}

export type Provider = keyof ProviderTools;

const FORMATS: { [P in Provider]: (definition: ToolDefinition) => ProviderTools[P] } = {
  openai: ({ name, description, schema }) => ({
    type: "function",
    function: { name, description, parameters: portableSchema(schema) },
  }),
  anthropic: ({ name, description, schema }) => ({ name, description, input_schema: portableSchema(schema) }),
  gemini: ({ name, description, schema }) => ({ name, description, parameters: geminiSchema(schema) }),
};

/** The most tools that one request may have. Anthropic's API names no such limit. */
const MAX_TOOLS: Record<Provider, number> = { openai: 128, anthropic: Infinity, gemini: 512 };

/** A warning, if a provider would refuse a request with this many tools. */
export function tooManyTools(provider: Provider, count: number): string | undefined {
  const limit = MAX_TOOLS[provider];
  if (count <= limit) return undefined;
  return `This list has ${count} tools, and ${provider} refuses a request with more than ${limit}. Disable some.`;
}

/** The list that a provider's API takes, in the same order. */
export function toolsFor<P extends Provider>(provider: P, definitions: readonly ToolDefinition[]): ProviderTools[P][] {
  if (!Object.hasOwn(FORMATS, provider)) {
    throw new TypeError(`There is no provider "${provider}". Use one of: ${Object.keys(FORMATS).join(", ")}.`);
  }
  return definitions.map(FORMATS[provider]);
}
