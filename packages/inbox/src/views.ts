import {
  type Header,
  type Person,
  type Questions,
  type StoredQuestion,
  whyNotTheirs,
} from "@crystal-tools/store/internal";
import { type CallStatus, readLog } from "@crystal-tools/store/log";
import type { Card, Field, PastAnswer, PastCall } from "./wire.ts";

const ANSWERS_SHOWN = 100;
/** The list of answers is fetched again and again, so it leaves out the arguments of a larger question. */
const SMALL_BYTES = 16 * 1024;
const [CALLS_SHOWN, MOST_CALLS] = [100, 2000];

const iso = (time: number): string => new Date(time).toISOString();

export function waitingFor(person: Person, questions: Questions): Header[] {
  return questions.list().filter((question) => !whyNotTheirs(question, person));
}

/** Nothing if it has just been withdrawn. */
export function cardOf(question: Header, questions: Questions): Card | undefined {
  const details = questions.files.details(question.id);
  if (!details) return undefined;
  const { request, description, reasons = request.warnings, rules = [] } = details;
  const { id, caller, approvers, asked, expires } = question;
  return { id, ...request, caller, description, reasons, rules, approvers, asked: iso(asked), expires: iso(expires) };
}

export function fieldsOf(args: unknown): Field[] {
  return Object.entries(args ?? {}).map(([name, value]) =>
    typeof value === "string"
      ? { name, text: value, isString: true }
      : { name, text: JSON.stringify(value, null, 2), isString: false },
  );
}

/** Newest first. An approver sees only what they could have answered. */
export function answersFor(person: Person, questions: Questions): PastAnswer[] {
  const { files } = questions;
  const answered = [...files.all(), ...files.archived(ANSWERS_SHOWN)].flatMap((question) => {
    const { answer } = question;
    return !answer || (person.hash !== undefined && whyNotTheirs(question, person)) ? [] : { question, answer };
  });
  const newest = answered.sort((a, b) => b.answer.time - a.answer.time).slice(0, ANSWERS_SHOWN);
  return newest.map(({ question, answer }) => {
    const { id, tool, caller, bytes } = question;
    const details = bytes <= SMALL_BYTES ? files.details(id) : undefined;
    return {
      id,
      tool,
      caller,
      answer: answer.answer === "allow" ? ("allow" as const) : ("deny" as const),
      by: answer.by.name,
      time: iso(answer.time),
      reason: answer.reason,
      outcome: files.outcome(question) ?? outcomeSoFar(question),
      fields: details && fieldsOf(details.request.arguments),
    };
  });
}

/** Newest first. */
export function callsIn(home: string, query: URLSearchParams): PastCall[] {
  const { calls } = readLog(home, {
    tool: query.get("tool") || undefined,
    caller: query.get("caller") || undefined,
    status: (query.get("status") || undefined) as CallStatus | undefined,
    limit: Math.min(Number(query.get("limit")) || CALLS_SHOWN, MOST_CALLS),
  });
  return calls.reverse().map(({ id, time, tool, caller, status, durationMs, hosts = null, ...call }) => {
    const rules = call.via === "rule" ? `rule ${call.rules?.join(", ")}` : undefined;
    return { id, time, tool, caller, status, durationMs, hosts, by: call.answeredBy ?? rules ?? call.decidedBy };
  });
}

function outcomeSoFar({ answer, state }: StoredQuestion): string {
  if (answer?.answer !== "allow") return "denied";
  return state === "allowed" ? "unused" : state === "spent" ? "started" : "expired";
}
