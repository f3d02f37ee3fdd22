import { hashText, Semaphore } from "@crystal-tools/files";
import { systemUser } from "@crystal-tools/store/internal";
import type { SessionOptions } from "../api/session.ts";
import { type Caller, countOfSlots, type HostState } from "../call/environment.ts";

export function createCaller(options: SessionOptions, host: HostState): Caller {
  const { caller, operator, credential, tools = () => true, maxConcurrentCalls } = options;
  let sessionId: string | undefined;
  return {
    // Made on first use, because most commands never need one and node:crypto is slow to load.
    get sessionId() {
      return (sessionId ??= crypto.randomUUID());
    },
    name: caller ?? systemUser(),
    operator,
    credential: credential && hashText(credential.id),
    isRevoked: () => credential?.isValid() === false,
    questions: new Semaphore(1),
    slots: maxConcurrentCalls === undefined ? undefined : countOfSlots(maxConcurrentCalls),
    gate: options.gate,
    has(entry) {
      try {
        const answer: unknown = tools(entry);
        // The promise of an async filter must not pass for a yes.
        return Boolean(answer) && !(answer instanceof Promise);
      } catch (error) {
        host.warnOfThrow("listener-failed", "A session's tools filter threw.", error);
        return false;
      }
    },
    interruptedClassifiers: new WeakSet(),
    sessionGrants: [],
  };
}
