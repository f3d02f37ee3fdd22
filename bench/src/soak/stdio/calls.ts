import { setTimeout as sleep } from "node:timers/promises";
import { type Client, type Reply, textOf } from "../../client.ts";
import { type Fault, type FaultyReply, tokenOf, tokensIn } from "../faults.ts";
import { type Kind, kindAt } from "./mix.ts";

const LOST_AFTER_MS = 60_000;
const LONGEST_WAIT_TO_CANCEL_MS = 40;

/** Makes the calls, each with a token of its own, and judges every reply. */
export class Calls {
  made = 0;
  cancelled = 0;
  reloads = 0;
  readonly faults: FaultyReply[] = [];
  readonly #client: Client;

  constructor(client: Client) {
    this.#client = client;
    client.onUnasked = (message) => {
      if (message.method === "notifications/tools/list_changed") this.reloads++;
      else this.faults.push({ fault: "crossed", detail: `Nobody waited for ${JSON.stringify(message).slice(0, 200)}` });
    };
  }

  async makeNext(): Promise<void> {
    const index = this.made++;
    const kind = kindAt(index);
    const token = tokenOf(index);
    const params = { name: kind.tool ?? kind.name, arguments: kind.arguments?.(token) ?? { text: token } };
    const { id, reply } = this.#client.request("tools/call", params);
    const judge = (answer: Reply | undefined): void => {
      const fault = answer ? faultIn(answer, kind, token) : "lost";
      if (fault) this.faults.push({ fault, detail: `${kind.name}, ${token} ${textOf(answer ?? {}).slice(0, 200)}` });
    };
    if (kind.expect !== "cancelled") return judge(await within(LOST_AFTER_MS, reply));

    // Some are cancelled before their tool has started, and some after.
    await sleep(this.cancelled++ % LONGEST_WAIT_TO_CANCEL_MS);
    this.#client.notify("notifications/cancelled", { requestId: id });
    void reply.then((answer) => this.#client.isRunning && judge(answer));
  }
}

function faultIn(reply: Reply, { expect }: Kind, token: string): Fault | undefined {
  const text = textOf(reply);
  if (tokensIn(text).some((found) => found !== token)) return "crossed";
  if (!reply.result || expect === "cancelled") return "wrong";
  const failed = reply.result.isError === true;
  if (expect === "echo") return !failed && text.includes(token) ? undefined : "wrong";
  const isRight = "fails" in expect ? failed && expect.fails.test(text) : !failed && expect.succeeds.test(text);
  return isRight ? undefined : "wrong";
}

function within<T>(limitMs: number, work: Promise<T>): Promise<T | undefined> {
  const { promise, resolve } = Promise.withResolvers<T | undefined>();
  const timer = setTimeout(resolve, limitMs, undefined);
  void work.then(resolve);
  return promise.finally(() => clearTimeout(timer));
}
