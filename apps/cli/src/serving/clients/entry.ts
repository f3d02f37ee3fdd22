/** What a client's configuration says, before it is put into that client's own syntax. */
interface Entry {
  /** How long the client should wait for one call. */
  readonly timeoutSeconds: number;
  /** Whether it is meant to be committed, and so names nothing that is particular to this machine. */
  readonly portable: boolean;
}

/** A server that the client starts. */
export interface Launch extends Entry {
  readonly command: string;
  readonly args: readonly string[];
  /** The names of the environment variables that tools and the reviewer read. */
  readonly variables: readonly string[];
}

/** A shared server that is already running. */
export interface Remote extends Entry {
  readonly url: string;
}
