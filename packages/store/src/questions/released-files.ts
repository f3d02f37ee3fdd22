// Release 0.1 kept pending calls and tickets in two folders of their own, where a file counted for ten minutes.
import path from "node:path";
import { parseExact } from "@crystal-tools/schema";
import { SharedFolder } from "../files/shared-folder.ts";
import { QUESTION_LIFETIME_MS, type Ticket } from "./question.ts";
import type { ApprovalRequest } from "./request.ts";

export interface ReleasedCall {
  readonly id: string;
  readonly request: ApprovalRequest;
  readonly time: number;
  readonly isAllowed: boolean;
}

/** Empties `pending-calls/`, and gives the calls that still count. Each goes to one host only. */
export function* takeReleasedCalls(home: string): Generator<ReleasedCall> {
  const folder = new SharedFolder(path.join(home, "pending-calls"));
  for (const name of folder.names().sort()) {
    const [, id, kind] = /^([\da-f]{12})\.(waiting|allowed)\.json$/.exec(name) ?? [];
    const taken = id && take<ApprovalRequest>(folder, name);
    if (taken) yield { id, request: taken.value, time: taken.time, isAllowed: kind === "allowed" };
  }
}

export function takeReleasedTicket(home: string, id: string): Ticket | undefined {
  return take<Ticket>(new SharedFolder(path.join(home, "tickets")), `${id}.json`)?.value;
}

function take<T>(folder: SharedFolder, name: string): { value: T; time: number } | undefined {
  const [time = 0, text] = [folder.timeOf(name), folder.read(name)];
  if (!text || !folder.removeFile(name) || Math.abs(Date.now() - time) > QUESTION_LIFETIME_MS) return undefined;
  try {
    const value = parseExact(text) as T | null;
    return value ? { value, time: Math.floor(time) } : undefined;
  } catch {
    return undefined;
  }
}
