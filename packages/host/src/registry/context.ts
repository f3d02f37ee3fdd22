import type { Environment } from "@crystal-tools/contract/runner";
import type { Installation } from "@crystal-tools/discovery";

export interface RegistryContext {
  readonly installation: Installation;
  readonly env: Environment | undefined;
}
