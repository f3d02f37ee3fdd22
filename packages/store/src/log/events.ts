import { appendFileSync, mkdirSync } from "node:fs";
import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { messageOf } from "@crystal-tools/files";
import { systemUser } from "../system-user.ts";

type EventName =
  | `${"grant" | "trust" | "token" | "approver"}.${"add" | "revoke"}`
  | `secret.${"set" | "remove"}`
  | `set.${"add" | "update" | "permit" | "enable" | "disable"}`
  | `question.${"allow" | "deny" | "expire"}`
  | "login"
  | "logout"
  | "policy.change"
  | "auth.failed";

/** One line of `logs/events.jsonl`. */
export interface LoggedEvent {
  readonly time: string;
  readonly event: EventName;
  /** Null if no person did it. */
  readonly by: string | null;
  /** Names what changed, such as a set, a tool or a token's holder. Never a secret's value. */
  readonly subject: string;
}

/** `by` is the system's user unless it is given. */
export type Change = Pick<LoggedEvent, "event" | "subject"> & Partial<Pick<LoggedEvent, "by">>;

/** Call it once the change is made. It never throws, and gives a warning if the change went unrecorded. */
export function recordEvent(home: string, { event, subject, by = systemUser() }: Change): Note | undefined {
  const file = path.join(home, "logs", "events.jsonl");
  try {
    mkdirSync(path.dirname(file), { recursive: true });
    appendFileSync(file, `${JSON.stringify({ time: new Date().toISOString(), event, by, subject })}\n`, {
      mode: 0o600,
    });
    return undefined;
  } catch (error) {
    return {
      level: "warning",
      code: "log-unwritable",
      message: `${event} went unrecorded (${messageOf(error)}).`,
      file,
    };
  }
}
