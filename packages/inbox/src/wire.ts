// What the routes give, and the page reads. Times are ISO, and all text is raw.

/** `GET /inbox/api/state`, which the page polls. */
export interface State {
  readonly name: string;
  readonly isOperator: boolean;
  /** The server's time, since a phone's may be wrong. */
  readonly now: string;
  /** The ids of the open questions that this person may answer, oldest first. */
  readonly waiting: readonly string[];
}

/** An open question. */
export interface Card {
  readonly id: string;
  readonly tool: string;
  readonly caller: string | null;
  readonly arguments: unknown;
  readonly reasons: readonly string[];
  readonly asked: string;
  readonly expires: string;
  readonly description?: string;
  readonly summary: string;
  readonly workspace: string;
  readonly confinement?: string;
  readonly risk: string;
  readonly authority: string;
  readonly warnings: readonly string[];
  /** The ids of the rules that matched. */
  readonly rules: readonly string[];
  readonly approvers?: readonly (readonly string[])[];
}

/** One argument as text, since a browser's JSON would round a long number. */
export interface Field {
  readonly name: string;
  /** A string as it is, and any other value as JSON. */
  readonly text: string;
  readonly isString: boolean;
}

export interface PastAnswer {
  readonly id: string;
  readonly tool: string;
  readonly caller: string | null;
  readonly answer: "allow" | "deny";
  readonly by: string;
  readonly time: string;
  readonly reason?: string;
  /** The status of the call that used a yes, or `unused`, `started`, `expired`, `void` or `lifted`. */
  readonly outcome: string;
  /** While they are kept, unless they are large. */
  readonly fields?: readonly Field[];
}

export interface PastCall {
  readonly id?: string;
  readonly time: string;
  readonly tool: string;
  readonly caller?: string;
  readonly status: string;
  readonly durationMs: number;
  /** The person or the rules, or else what decided. */
  readonly by: string;
  readonly hosts: { readonly reached: readonly string[]; readonly refused: readonly string[] } | null;
}
