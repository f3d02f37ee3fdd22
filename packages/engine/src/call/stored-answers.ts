import { messageOf } from "@crystal-tools/files";
import { type ApprovalRequest, noteText, questionText } from "@crystal-tools/store";
import {
  callKey,
  type NamedApprovers,
  type StoredAnswer,
  type StoredQuestion,
  whyNotTheirs,
} from "@crystal-tools/store/internal";
import { type Attribution, type Decided, type Refused, refuse } from "./stages.ts";

/** Another call has used the yes first, or it has expired. The call is then decided again. */
export const YES_GONE: Refused = refuse("denied", "The approval ended while the call waited.");

/** The question that stands for this call. Throws if that cannot be told. */
export function standingQuestion(call: Decided): StoredQuestion | undefined {
  const { host, caller, snapshot } = call.environment;
  const { store } = host.questions;
  if (!store.files.exist) return undefined;
  const [workspace, tool] = [snapshot.places.workspace, call.loaded.entry.name];
  return store.standing(callKey({ caller: caller.name, workspace, tool, arguments: call.arguments }));
}

/** Denies a call that a person has said no to, whatever else would allow it. */
export function keptDenial(call: Decided): Refused | undefined {
  try {
    const question = standingQuestion(call);
    return question?.answer && question.state === "denied" ? deniedBy(question, question.answer, call) : undefined;
  } catch (error) {
    return unreadable(error);
  }
}

export function deniedBy(question: StoredQuestion, answer: StoredAnswer, call: Decided): Refused {
  call.environment.host.questions.watch.check(question.id);
  const lines = [`${answer.by.name} denied this call. ${answer.reason ?? ""}`.trim()];
  if (question.state === "denied") {
    const until = new Date(question.expires).toISOString();
    lines.push(
      `Do not repeat it: the same call is denied until ${until}. Only the operator can lift that, in a terminal.`,
      `crystal-tools approve ${question.id}`,
    );
  }
  return refuse("denied", lines.join("\n"), attributionOf(question));
}

export function attributionOf({ id, answer }: StoredQuestion): Attribution {
  return { decidedBy: "operator", via: "approve", answeredBy: answer?.by.name, question: id };
}

/** The yes that this call could use now. Throws if that cannot be told. */
export function usableYes(call: Decided): StoredQuestion | undefined {
  const { store } = call.environment.host.questions;
  store.adoptReleased();
  const question = standingQuestion(call);
  if (question?.state !== "allowed" || !yesHolds(question, call.rules.approvers, call)) return undefined;
  const shown = store.files.details(question.id)?.request;
  return shown && covers(shown, call) ? question : undefined;
}

/** Whether whoever said yes may still say so, under these rules and to this caller. */
export function yesHolds(
  { answer, credential }: StoredQuestion,
  approvers: NamedApprovers | undefined,
  call: Decided,
): boolean {
  const { host, caller } = call.environment;
  if (!answer || whyNotTheirs({ caller: caller.name, approvers }, answer.by)) return false;
  // A name that has changed hands has another credential.
  if (credential !== undefined && credential !== caller.credential) return false;
  if (answer.by.hash === undefined) return true;
  const { tokens, notes } = host.questions.approvers.list();
  if (notes.length > 0) throw new Error(notes.map(noteText).join("\n"));
  return tokens.some(({ hash }) => hash === answer.by.hash);
}

/** Gives the refusal if this call cannot have the yes. */
export function spendYes(yes: StoredQuestion, call: Decided): Refused | undefined {
  const { files } = call.environment.host.questions.store;
  try {
    return files.read(yes.id)?.state === "allowed" && files.spend(yes) ? undefined : YES_GONE;
  } catch (error) {
    return unreadable(error);
  }
}

export function unreadable(error: unknown): Refused {
  return refuse("denied", `The stored answers cannot be read, so this call is denied. ${messageOf(error)}`);
}

/** A yes is to what was shown, so a call whose paths have since moved is another. What rules say is checked apart. */
function covers(shown: ApprovalRequest, { request, rules }: Decided): boolean {
  const essence = (of: ApprovalRequest): string =>
    questionText({ ...of, arguments: {}, warnings: [], requirePrompt: false });
  const known = new Set([...shown.warnings, ...rules.reasons]);
  return essence(shown) === essence(request) && request.warnings.every((warning) => known.has(warning));
}
