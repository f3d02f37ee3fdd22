export interface OfferedTool {
  readonly name: string;
  /** Codex groups a server's tools under one. */
  readonly namespace?: string;
}

/** What the model does next. */
export type Move =
  | { readonly kind: "call"; readonly id: string; readonly tool: OfferedTool; readonly arguments: object }
  | { readonly kind: "say"; readonly text: string };

/** As much of one provider's streaming API as a scripted model needs. */
export interface ModelApi<Request = unknown> {
  readonly path: RegExp;
  toolsIn(request: Request): OfferedTool[];
  /** Each tool result that the request carries, oldest first. */
  resultsIn(request: Request): unknown[];
  /** The server-sent events of a reply. One that has a `type` is sent under that name. */
  events(move: Move): (object | string)[];
}
