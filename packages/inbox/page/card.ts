import type { Card, Field } from "../src/wire.ts";
import { element, spelledOut } from "./dom.ts";

export type FullCard = Card & { readonly fields: readonly Field[] };

const CONFINEMENTS: Record<string, string> = {
  none: "None: it has all the rights of the server's user",
  isolate: "An isolate",
  sandbox: "The sandbox",
};
const RISKS: Record<string, string> = {
  read: "Only reads",
  write: "May make changes",
  privileged: "Privileged",
  forbidden: "Forbidden, unless a person allows it",
};
const AUTHORITIES: Record<string, string> = {
  outsideWorkspace: "Reaches outside the workspace",
  network: "Uses the network",
  privilegedEscalation: "May gain further rights",
};
/** A longer value scrolls, so its length is said. */
const LONG = 400;

export function argumentsOf(fields: readonly Field[]): HTMLElement {
  if (fields.length === 0) return element("p.muted", {}, "No arguments.");
  const rows = fields.map(({ name, text, isString }) => {
    const isLong = text.length > LONG || text.split("\n", 13).length > 12;
    const value = element(
      isString ? "pre.string" : "pre.json",
      { tabindex: isLong ? "0" : undefined },
      spelledOut(text, { marksLines: isString }),
    );
    const length = isLong && element("small", {}, `${text.length.toLocaleString()} characters in all`);
    return element("div", {}, element("dt", {}, name), element("dd", {}, value, length));
  });
  const list = element("dl.arguments", { "aria-label": "Arguments" });
  for (const row of rows) list.append(row);
  return list;
}

/** All that there is to read before answering. */
export function cardBody(card: FullCard, timeLeft: HTMLElement): HTMLElement[] {
  const fact = (name: string, value: string | undefined): HTMLElement | false =>
    Boolean(value) && element("div", {}, element("dt", {}, name), element("dd", {}, value));
  const title = element(
    "h2",
    { id: `title-${card.id}` },
    element("bdi.caller", {}, card.caller ?? "An agent"),
    element("span", {}, " asks to run "),
    element("bdi.tool", {}, card.tool),
  );
  const warnings = element("ul.warnings", { "aria-label": "Warnings", "data-risk": card.risk });
  for (const warning of card.warnings) warnings.append(element("li", {}, warning));
  return [
    element("header", {}, title, timeLeft),
    element("p.description", {}, spelledOut(card.description ?? card.summary, { marksLines: false })),
    ...(card.warnings.length > 0 ? [warnings] : []),
    argumentsOf(card.fields),
    element(
      "dl.facts",
      {},
      fact("Confinement", CONFINEMENTS[card.confinement ?? ""] ?? card.confinement),
      fact("Risk", [RISKS[card.risk] ?? card.risk, AUTHORITIES[card.authority] ?? []].flat().join(". ")),
      fact(card.rules.length > 1 ? "Rules" : "Rule", card.rules.join(", ")),
      fact("Approvers", card.approvers?.map((names) => names.join(", ")).join("; and ")),
      fact("Workspace", card.workspace),
      fact("Action", card.summary),
    ),
  ];
}
