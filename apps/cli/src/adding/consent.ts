import type { Invocation } from "../command-line/command.ts";
import { EXIT, type ExitCode } from "../exit.ts";
import { canAsk } from "../terminal/ask.ts";
import { confirm } from "../terminal/confirm.ts";

export type Consent = "yes" | "no" | "dry-run" | "nobody";

export const EXIT_FOR_CONSENT: Readonly<Record<Consent, ExitCode>> = {
  yes: EXIT.done,
  "dry-run": EXIT.done,
  no: EXIT.denied,
  nobody: EXIT.denied,
};

/** Shows a screen, and asks once unless an option answers. Under JSON, the screen is for a person only. */
export async function showAndAsk(
  { options, out }: Pick<Invocation, "options" | "out">,
  screen: string,
  question: string,
  signal: AbortSignal,
): Promise<Consent> {
  const answered = options["dry-run"] ? "dry-run" : options.yes ? "yes" : canAsk(out) ? undefined : "nobody";
  if (out.format !== "json" && (answered || out.stdout.isTerminal)) out.print(screen);
  else if (!answered || answered === "nobody") out.say(screen);
  if (answered) return answered;
  const isAgreed = await confirm(out, `\n${question}`);
  signal.throwIfAborted();
  return isAgreed ? "yes" : "no";
}

/** Says why nothing was done. */
export function explainRefusal({ out }: Pick<Invocation, "out">, consent: Consent): void {
  if (consent === "nobody") {
    out.hint("\nNothing was changed, since there is no terminal to ask at. To agree, add --yes.");
  } else if (consent !== "yes") {
    out.hint(consent === "no" ? "Nothing was changed." : "\nThis was a dry run, so nothing was changed.");
  }
}
