import type { SetSource } from "@crystal-tools/contract/runner";

/** Where a set came from, and all that follows from that. */
export interface Origin {
  /** The file that declares it. A tool of `tools.toml` has no folder and no set name. */
  readonly format: "tools.json" | "tools.toml";
  /** It may have come with a clone, so it has the operator's trust only once they give it. */
  readonly takesTrust: boolean;
  /** Its grants are for its files as they were, and lapse when those change. */
  readonly pinsGrants: boolean;
  /** The key of `externalToolApproval` that says whether its author's `always` is followed. */
  readonly approvalPolicy: "home" | "project";
}

export const ORIGINS: Readonly<Record<SetSource["source"], Origin>> = {
  home: { format: "tools.json", takesTrust: false, pinsGrants: false, approvalPolicy: "home" },
  dynamic: { format: "tools.toml", takesTrust: false, pinsGrants: false, approvalPolicy: "home" },
  project: { format: "tools.json", takesTrust: true, pinsGrants: true, approvalPolicy: "project" },
};
