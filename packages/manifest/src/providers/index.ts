export {
  type ObjectSchema,
  type Provider,
  type ProviderTools,
  portableSchema,
  schemaLosses,
  toolsFor,
} from "@crystal-tools/schema/providers";
