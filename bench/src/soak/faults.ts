const FAULTS = ["lost", "crossed", "wrong"] as const;
const SHOWN = 20;
const TOKEN = /token-\d+-/g;

export type Fault = (typeof FAULTS)[number];

export interface FaultyReply {
  readonly fault: Fault;
  readonly detail: string;
}

/** Each call carries a token of its own, so a reply that holds another's has been crossed. */
export function tokenOf(index: number): string {
  return `token-${index}-`;
}

export function tokensIn(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

/** Such as `0 lost, 0 crossed, 2 wrong`. */
export function tally(replies: readonly FaultyReply[]): string {
  return FAULTS.map((kind) => `${replies.filter(({ fault }) => fault === kind).length} ${kind}`).join(", ");
}

export function describeFirst(replies: readonly FaultyReply[]): string[] {
  return replies.slice(0, SHOWN).map(({ fault, detail }) => `A ${fault} reply: ${detail}`);
}
