export { schemaLosses } from "./losses.ts";
export { type ObjectSchema, portableSchema } from "./portable.ts";
export { type Provider, type ProviderTools, toolsFor, tooManyTools } from "./tools.ts";
