import { userInfo } from "node:os";
import pLimit from "p-limit";
import type { SessionOptions } from "../api/session.ts";
import { type Caller, createSlots } from "../call/environment.ts";

export function createCaller({ caller, operator, tools = () => true, maxConcurrentCalls }: SessionOptions): Caller {
  let sessionId: string | undefined;
  return {
    // Made on first use, because most commands never need one and node:crypto is slow to load.
    get sessionId() {
      return (sessionId ??= crypto.randomUUID());
    },
    name: caller ?? systemUser(),
    operator,
    questions: pLimit(1),
    slots: maxConcurrentCalls === undefined ? undefined : createSlots(maxConcurrentCalls),
    has: tools,
    interruptedClassifiers: new WeakSet(),
    sessionGrants: [],
  };
}

function systemUser(): string {
  try {
    return userInfo().username;
  } catch {
    return `uid-${process.getuid?.()}`; // A container may run as a user that has no name.
  }
}
