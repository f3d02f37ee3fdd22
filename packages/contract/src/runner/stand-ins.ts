/** The parts of an HTTP request in which a secret may go. */
export interface RequestHead {
  /** The path and the query. */
  readonly target: string;
  readonly headers: [name: string, value: string][];
}

/** Swaps the stand-ins that a confined set holds for its secrets' values, for whoever carries its requests. */
export interface StandIns {
  /** Whether a secret may go to this origin. */
  covers(origin: URL): boolean;
  /** Puts in the values that may go to this origin. Throws, with a message for the tool, if one cannot be sent. */
  fill(origin: URL, head: RequestHead): RequestHead;
  /** Takes the values out of the addresses in a response's headers. */
  conceal(headers: RequestHead["headers"]): RequestHead["headers"];
}
