import path from "node:path";
import type { Conversation } from "@crystal-tools/ai-sdk";
import type { Host } from "@crystal-tools/host";
import { UsageError } from "../errors.ts";
import type { Output } from "../output/output.ts";
import { TurnView } from "./turn-view.ts";

const EXAMPLE = '{ "crystalTools": { "model": { "baseUrl": "http://localhost:11434/v1", "name": "MODEL" } } }';

/** The conversation with `crystalTools.model`. The AI SDK is imported at its first turn. */
export class Chat {
  readonly #host: Host;
  readonly #out: Output;
  #conversation: Conversation | undefined;

  constructor(host: Host, out: Output) {
    this.#host = host;
    this.#out = out;
  }

  clear(): void {
    this.#conversation = undefined;
  }

  async turn(text: string, signal: AbortSignal): Promise<void> {
    const { model } = this.#host.config.crystalTools;
    if (!model) {
      throw new UsageError(
        `No model is set. Add crystalTools.model to ${path.join(this.#host.home, "config.json")}, then /tools reload.`,
        `Any OpenAI-compatible endpoint will do. "apiKeyEnv" names the variable that holds its key.\n${EXAMPLE}`,
      );
    }

    const view = new TurnView(this.#out);
    try {
      await this.#out.progress.during("Working", async () => {
        this.#conversation ??= (await import("@crystal-tools/ai-sdk")).createConversation(this.#host);
        await this.#conversation
          .send(text, { model, signal, onEvent: (event) => view.show(event) })
          .finally(() => view.endLine());
      });
    } catch (cause) {
      // Without any password or query that the address may hold.
      const { origin, pathname } = new URL(model.baseUrl);
      throw new Error(
        `${model.name} at ${origin}${pathname}: ${cause instanceof Error ? cause.message : JSON.stringify(cause)}`,
        { cause },
      );
    }
    view.finish(signal.aborted);
  }
}
