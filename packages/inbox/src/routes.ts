import type { IncomingMessage, ServerResponse } from "node:http";
import { bearerOf, foreignHeader, messageOf } from "@crystal-tools/files";
import { isJsonObject } from "@crystal-tools/manifest";
import { type Answered, type Person, Questions, whyNotTheirs } from "@crystal-tools/store/internal";
import { PAGE } from "../generated/page.ts";
import { json, type Reply, readJson, refusal, send } from "./reply.ts";
import { answersFor, callsIn, cardOf, fieldsOf, waitingFor } from "./views.ts";
import type { State } from "./wire.ts";

export interface InboxOptions {
  /** Holds the questions, and the approvers' tokens. */
  readonly home: string;
  /** Unless it is false, a request must name a loopback host or that of `url`. Give false for a server on a network. */
  readonly onLoopback?: boolean;
  /** Gives the server's public address, whose origin counts as its own. */
  readonly url?: () => string | undefined;
  /** Hears of each request without a valid token. */
  readonly onRefused?: () => void;
  /** Hears of trouble that the inbox outlives. The text is raw. */
  readonly onError?: (error: Error) => void;
}

/** Answers a request for `/inbox` or below it. */
export type Inbox = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** How a person gets in. */
interface SignIn {
  readonly personOf: (token: string) => Person | undefined;
  /** For a token that works once: gives the one to keep in its place. */
  readonly exchange?: (token: string) => string | undefined;
  readonly onSignOut?: () => void;
}

const NO_TOKEN = refusal(401, "The request needs an approver's token, as the header Authorization: Bearer TOKEN.", {
  "www-authenticate": "Bearer",
});

/** Answers every request for `/inbox` and below it. It never rejects. */
export function inboxRoutes(options: InboxOptions & SignIn): Inbox {
  const { home, onLoopback = true, onError } = options;
  const questions = new Questions(home, ({ message }) => onError?.(new Error(message)));

  async function route(request: IncomingMessage, response: ServerResponse): Promise<Reply> {
    const { headers, url = "" } = request;
    const foreign = foreignHeader(headers, onLoopback, options.url?.());
    if (foreign) return refusal(403, foreign);
    const [, path, query] = /^\/inbox((?:\/[^?]*)?)(?:\?(.*))?$/s.exec(url) ?? [];
    const method = request.method === "HEAD" ? "GET" : request.method;
    // The page's own addresses are relative, so that it also works under a proxy's prefix.
    if (path === "/" || url === "/") {
      return { status: 302, body: "", headers: { location: path ? "../inbox" : "inbox" } };
    }
    const file = path === undefined ? undefined : PAGE.get(path);
    if (file && method !== "GET") return refusal(405, "Use GET.", { allow: "GET" });
    if (file) return { status: 200, type: file.type, body: file.text };
    if (!path?.startsWith("/api/")) return refusal(404, "The inbox is at /inbox.");

    // The body comes first, so that a token revoked while it trickled in counts as revoked.
    const body = method === "POST" ? await readJson(request, response) : undefined;
    const token = bearerOf(headers) ?? "";
    const kept = method === "POST" && path === "/api/session" ? (options.exchange?.(token) ?? token) : token;
    const person = options.personOf(kept);
    if (!person) {
      options.onRefused?.();
      return NO_TOKEN;
    }

    const id = /^\/api\/questions\/([^/]+)$/.exec(path)?.[1];
    switch (`${method} ${id ? "question" : path.slice("/api/".length)}`) {
      case "POST session":
        return json({ token: kept });
      case "DELETE session":
        options.onSignOut?.();
        return json({});
      case "GET state":
        return json(stateOf(person));
      case "GET questions":
        return { status: 200, body: cardsFor(person) };
      case "GET question":
        return show(id ?? "", person);
      case "POST question":
        return answer(id ?? "", person, body);
      case "GET answers":
        return json({ answers: answersFor(person, questions) });
      case "GET calls":
        if (person.hash !== undefined) return refusal(403, "The log is for the operator, at: crystal-tools inbox");
        return json({ calls: callsIn(home, new URLSearchParams(query)) });
      default:
        return refusal(404, "There is no such route.");
    }
  }

  function stateOf(person: Person): State {
    const waiting = waitingFor(person, questions).map(({ id }) => id);
    return { name: person.name, isOperator: person.hash === undefined, now: new Date().toISOString(), waiting };
  }

  /** One at a time, since each may hold 16 MiB of arguments. */
  function cardsFor(person: Person): Iterable<string> {
    const waiting = waitingFor(person, questions);
    return (function* () {
      let separator = "";
      yield '{"questions":[';
      for (const question of waiting) {
        const card = cardOf(question, questions);
        if (!card) continue;
        yield separator + JSON.stringify(card);
        separator = ",";
      }
      yield "]}";
    })();
  }

  function show(id: string, person: Person): Reply {
    const question = questions.find(id);
    const forbidden = question && whyNotTheirs(question, person);
    if (forbidden) return notAnswerable(id, { forbidden });
    if (question?.answer) return notAnswerable(id, "answered");
    const card = question && cardOf(question, questions);
    return card ? json({ ...card, fields: fieldsOf(card.arguments) }) : notAnswerable(id, "unknown");
  }

  function answer(id: string, person: Person, body: unknown): Reply {
    const { answer, reason = null } = isJsonObject(body) ? body : { answer: null, reason: null };
    if ((answer !== "allow" && answer !== "deny") || (reason !== null && typeof reason !== "string")) {
      return refusal(400, 'Send { "answer": "allow" } or { "answer": "deny", "reason": "..." }, in at most 16 KiB.');
    }
    const answered = questions.answer(id, person, { answer, reason: reason ?? undefined });
    return answered === "accepted" ? json({ id, answer }) : notAnswerable(id, answered);
  }

  function notAnswerable(id: string, why: Exclude<Answered, "accepted">): Reply {
    if (typeof why === "object") return refusal(403, why.forbidden);
    if (why === "unknown") return refusal(404, "No such question is open. It has expired, or its call was cancelled.");
    const { by, answer } = questions.find(id)?.answer ?? {};
    const verb = answer === "allow" ? "allowed" : "denied";
    return refusal(409, `${by?.name ?? "Somebody"} has already ${verb} this call.`);
  }

  return async (request, response) => {
    const reply = await route(request, response).catch((error: unknown) => {
      if (!request.readableAborted) onError?.(new Error(`The inbox failed: ${messageOf(error)}`, { cause: error }));
      return refusal(500, "The server could not do that. Its operator has the reason.");
    });
    await send(response, reply);
  };
}
