import { USE_A_PROCESS } from "../../../protocol.ts";
import { Body } from "./body.ts";
import { Headers, type HeadersInit } from "./headers.ts";

export interface RequestInit {
  readonly method?: string;
  readonly headers?: HeadersInit;
  readonly body?: unknown;
  readonly redirect?: string;
  readonly signal?: AbortSignal | null;
}

interface ResponseInit {
  readonly status?: number;
  readonly statusText?: string;
  readonly headers?: HeadersInit;
}

const bodies = new WeakMap<Message, Body>();

export function bodyOf(message: Message): Body | undefined {
  return bodies.get(message);
}

class Message {
  readonly headers: Headers;
  bodyUsed = false;
  #stream: ReadableStream<Uint8Array> | undefined;

  constructor(given: unknown, headers: HeadersInit | undefined) {
    this.headers = new Headers(headers);
    if (given === undefined || given === null) return;
    const body = given instanceof Body ? given : new Body(given);
    bodies.set(this, body);
    if (body !== given && body.type && !this.headers.has("content-type")) this.headers.set("content-type", body.type);
  }

  get body(): ReadableStream<Uint8Array> | null {
    this.#stream ??= bodyOf(this)?.stream(() => (this.bodyUsed = true));
    return this.#stream ?? null;
  }

  async text(): Promise<string> {
    const content = (await this.#use()?.content()) ?? "";
    return typeof content === "string" ? content : new TextDecoder().decode(content);
  }

  async json(): Promise<unknown> {
    return JSON.parse(await this.text());
  }

  async bytes(): Promise<Uint8Array> {
    return (await this.#use()?.bytes()) ?? new Uint8Array();
  }

  async arrayBuffer(): Promise<ArrayBufferLike> {
    return (await this.bytes()).buffer;
  }

  async blob(): Promise<Blob> {
    return new Blob([await this.bytes()], { type: this.headers.get("content-type") ?? "" });
  }

  async formData(): Promise<never> {
    throw new TypeError(`An isolate can send FormData, but not read it from a body. ${USE_A_PROCESS}`);
  }

  #use(): Body | undefined {
    this.bodyUsed = true;
    return bodyOf(this);
  }
}

export class Request extends Message {
  readonly url: string;
  readonly method: string;
  readonly redirect: string;
  readonly signal: AbortSignal | null;

  constructor(input: string | URL | Request, init: RequestInit = {}) {
    const base = input instanceof Request ? input : undefined;
    super(init.body ?? (base && bodyOf(base)), init.headers ?? base?.headers);
    this.url = input instanceof Request ? input.url : String(input);
    this.method = (init.method ?? base?.method ?? "GET").toUpperCase();
    this.redirect = init.redirect ?? base?.redirect ?? "follow";
    this.signal = init.signal ?? base?.signal ?? null;
  }

  clone(): Request {
    return new Request(this);
  }
}

export class Response extends Message {
  readonly status: number;
  readonly statusText: string;
  readonly url: string = "";
  readonly redirected: boolean = false;

  constructor(body?: unknown, { status = 200, statusText = "", headers }: ResponseInit = {}) {
    super(body, headers);
    this.status = status;
    this.statusText = statusText;
  }

  static json(value: unknown, init: ResponseInit = {}): Response {
    const headers = new Headers(init.headers);
    if (!headers.has("content-type")) headers.set("content-type", "application/json");
    return new Response(JSON.stringify(value), { ...init, headers });
  }

  get ok(): boolean {
    return this.status >= 200 && this.status < 300;
  }

  clone(): Response {
    return Object.assign(new Response(bodyOf(this), this), { url: this.url, redirected: this.redirected });
  }
}
