import type { JsonObject } from "@crystal-tools/contract/runner";
import type { Terms } from "../dependencies/terms.ts";
import type { OriginSpec } from "./origin-spec.ts";

export interface FetchRequest {
  readonly origin: OriginSpec;
  /** The staged set's, which exists. */
  readonly folder: string;
  /** An empty folder that lasts as long. */
  readonly scratch: string;
  readonly terms: Terms;
  /** The set's folder in a repository. */
  readonly path?: string | undefined;
  /** Whether a package that has a `tools.json` is taken as that set. */
  readonly mayBeSet: boolean;
}

/** A version that has been chosen, and not yet installed. */
export interface Found {
  readonly resolved: string;
  install(): Promise<Installed>;
}

export type Installed =
  | { readonly kind: "copy" }
  /** `locate` gives the keys of a manifest that start it. `bin` chooses among a package's programs. */
  | { readonly kind: "server"; locate(bin: string | undefined): JsonObject };
