export { MAX_ARGUMENTS_MIB } from "@crystal-tools/contract/internal";

export const MIB: number = 2 ** 20;

/** Well above the host's limit on arguments, so that the refusal of a large call is the host's. */
export const MAX_INCOMING_MIB = 64;

/** For all of a message but a call's arguments. This part is parsed before anyone has judged it. */
export const MAX_ENVELOPE_MIB = 1;

/** The SDK's HTTP handler takes no more. */
export const MAX_BATCH = 100;

/** Clients drop the connection at 10 MB. The rest of that is room for the envelope. */
export const MAX_OUTGOING_BYTES = 9_990_000;

export function wireSize(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}

/** The client chooses its name and its ids, and each goes into the log. */
export const MAX_LABEL_LENGTH = 200;
