import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { ModelApi, Move } from "./api.ts";

export interface Step {
  readonly tool: string;
  readonly arguments: object;
}

export interface ScriptedModel extends Disposable {
  readonly origin: string;
  /** What the model was told of each step so far, as JSON. */
  readonly results: readonly string[];
  /** The images that it was sent, in base64. Some agents put a result's image in a message of its own. */
  readonly images: ReadonlySet<string>;
}

/** The field that holds an image in each API. Inside a text, its quotes would be escaped. */
const IMAGE = /"(?:data|url|image_url)":"(?:data:image\/\w+;base64,)?([\w+/=]+)"/g;

/** A model on loopback that calls the tools of `steps` in turn, under whatever prefix the agent gives them. */
export async function startModel(api: ModelApi, steps: readonly Step[]): Promise<ScriptedModel> {
  const results: string[] = [];
  const images = new Set<string>();

  function nextMove(request: unknown): Move {
    for (const [, base64 = ""] of JSON.stringify(request).matchAll(IMAGE)) images.add(base64);
    const seen = api.resultsIn(request);
    for (const [index, result] of seen.entries()) results[index] = JSON.stringify(result);
    const step = steps[seen.length];
    // An agent also makes requests without tools, for a title and the like.
    const offered = step && api.toolsIn(request).find(({ name }) => name?.endsWith(step.tool));
    if (!offered) return { kind: "say", text: "Done." };
    const tool = { name: offered.name, namespace: offered.namespace };
    return { kind: "call", id: `call_${seen.length}`, tool, arguments: step.arguments };
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.method !== "POST" || !api.path.test(request.url ?? "")) return void response.writeHead(404).end();
    const events = api.events(nextMove(await json(request)));
    response.writeHead(200, { "content-type": "text/event-stream" }).end(events.map(frame).join(""));
  }

  const server = createServer((request, response) => void answer(request, response)).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    results,
    images,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}

function frame(event: object | string): string {
  if (typeof event === "string") return `data: ${event}\n\n`;
  return `${"type" in event ? `event: ${String(event.type)}\n` : ""}data: ${JSON.stringify(event)}\n\n`;
}
