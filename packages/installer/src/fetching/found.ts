import type { JsonObject } from "@crystal-tools/contract/runner";
import type { Terms } from "../dependencies/terms.ts";
import type { OriginSpec } from "./origin-spec.ts";

export interface Wanted {
  readonly origin: OriginSpec;
  readonly runScripts?: boolean;
  /** The set's folder in a repository. */
  readonly path?: string | undefined;
  /** Whether a package that has a `tools.json` is taken as that set. */
  readonly mayBeSet?: boolean;
}

/** With the folders of its stage. */
export type FetchRequest = Wanted & { readonly folder: string; readonly scratch: string; readonly terms: Terms };

/** A version that has been chosen, and not yet installed. */
export interface Found {
  readonly resolved: string;
  install(): Promise<Installed>;
}

export type Installed =
  | { readonly kind: "copy" }
  /** `locate` gives the keys of a manifest that start it. `bin` chooses among a package's programs. */
  | { readonly kind: "server"; locate(bin: string | undefined): JsonObject };
