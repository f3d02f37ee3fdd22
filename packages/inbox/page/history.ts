import type { PastAnswer, PastCall } from "../src/wire.ts";
import { request } from "./api.ts";
import { argumentsOf } from "./card.ts";
import { duration, element, emptyState, fill, timeOf } from "./dom.ts";

/** A view that is fetched again while it is shown. */
export interface History {
  readonly view: HTMLElement;
  refresh(): Promise<void>;
}

const OUTCOMES: Record<string, string> = {
  unused: "The call has not been made again yet.",
  started: "The call has started.",
  success: "The call succeeded.",
  failure: "The call failed.",
  timeout: "The call timed out.",
  cancelled: "The call was cancelled.",
  denied: "The call was denied.",
  expired: "The answer expired.",
  void: "The answer no longer held when the call came.",
  lifted: "The operator lifted this.",
};
const STATUSES = ["success", "failure", "timeout", "invalid", "denied", "cancelled"];
const PAGE_OF_CALLS = 100;

/** Drawing the same again would take away the reader's selection and focus. */
function whenChanged<Value>(draw: (value: Value) => void): (value: Value) => void {
  let last: string | undefined;
  return (value) => {
    if (JSON.stringify(value) !== last) draw(value);
    last = JSON.stringify(value);
  };
}

export function answered(): History {
  const view = element("section.cards", { "aria-label": "Answered" });
  const draw = whenChanged((answers: PastAnswer[]) => {
    const none = answers.length === 0 && emptyState("No answers yet", "Answers stay here for a week.");
    fill(view, none, ...answers.map(answerCard));
  });
  return { view, refresh: async () => draw((await request<{ answers: PastAnswer[] }>("answers")).answers) };
}

function answerCard({ tool, caller, answer, by, time, reason, outcome, fields }: PastAnswer): HTMLElement {
  const title = element(
    "h2",
    {},
    element("bdi.caller", {}, by),
    element(`span.${answer}`, {}, answer === "allow" ? " allowed " : " denied "),
    element("bdi.tool", {}, tool),
    caller && element("span", {}, " for ", element("bdi", {}, caller)),
  );
  return element(
    "article.card",
    {},
    element("header", {}, title, element("span.pill", {}, timeOf(time))),
    reason && element("blockquote", {}, reason),
    fields && fields.length > 0 && argumentsOf(fields),
    element("p.muted", {}, OUTCOMES[outcome] ?? outcome),
  );
}

export function calls(): History {
  const text = (name: string): HTMLInputElement =>
    element("input", { name, type: "search", placeholder: "Any", autocomplete: "off", autocapitalize: "off" });
  const options = ["", ...STATUSES].map((status) => element("option", { value: status }, status || "Any"));
  const fields = { tool: text("tool"), caller: text("caller"), status: element("select", {}, ...options) };
  const filters = element(
    "div.filters",
    { role: "search" },
    element("label", {}, "Tool", fields.tool),
    element("label", {}, "Caller", fields.caller),
    element("label", {}, "Status", fields.status),
  );
  const results = element("div");
  const more = element("button", { type: "button", hidden: true }, "Show older calls");
  let limit = PAGE_OF_CALLS;

  const queryNow = (): string => {
    const given = Object.entries(fields).map(([name, { value }]) => [name, value.trim()]);
    return `${new URLSearchParams([...given, ["limit", `${limit}`]])}`;
  };
  const draw = whenChanged(([found, isFiltered]: [PastCall[], boolean]) => {
    const none = isFiltered
      ? emptyState("No call matches", "A tool or a caller must be given in full.")
      : emptyState("No calls yet", "Each call of a tool is listed here.");
    fill(results, found.length > 0 ? callTable(found) : none);
  });
  async function refresh(): Promise<void> {
    const query = queryNow();
    const found = (await request<{ calls: PastCall[] }>(`calls?${query}`)).calls;
    if (query !== queryNow()) return;
    draw([found, Object.values(fields).some(({ value }) => value)]);
    more.hidden = found.length < limit;
  }
  // The next poll reports a failure.
  const refreshNow = (): void => void refresh().catch(() => {});
  filters.addEventListener("input", refreshNow);
  more.addEventListener("click", () => {
    limit += PAGE_OF_CALLS;
    refreshNow();
  });
  return { view: element("section.calls", { "aria-label": "Calls" }, filters, results, more), refresh };
}

function callTable(found: readonly PastCall[]): HTMLElement {
  const heads = ["Time", "Tool", "Caller", "Status", "Decided by", "Took", "Hosts"];
  const rows = found.map(({ id, time, tool, caller, status, by, durationMs, hosts }) => {
    const listed = [
      ...(hosts?.reached ?? []).map((host) => element("div", {}, host)),
      ...(hosts?.refused ?? []).map((host) => element("div.deny", {}, `${host} refused`)),
    ];
    const neverRan = status === "denied" || status === "invalid";
    const cells = [
      [timeOf(time)],
      [element("bdi.tool", {}, tool)],
      [caller],
      [element("span.status", { "data-status": status }, status)],
      [by],
      [duration(durationMs)],
      listed.length > 0 ? listed : [element("span.muted", {}, hosts || neverRan ? "none" : "unknown")],
    ];
    return element("tr", { title: id }, ...cells.map((cell, at) => element("td", { "data-head": heads[at] }, ...cell)));
  });
  const head = element("tr", {}, ...heads.map((name) => element("th", { scope: "col" }, name)));
  return element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows));
}
