/** What an installation of one set's dependencies may do. */
export interface Terms {
  /** For messages. */
  readonly set: string;
  readonly runScripts: boolean;
  /**
   * `own`: the operator wrote or trusts it, so its dependencies may come from anywhere.
   * `added`: a stranger wrote it, and the operator asked for it.
   * `untrusted`: it came with a clone, and may take only what the user's own registries have.
   */
  readonly standing: "own" | "added" | "untrusted";
}
