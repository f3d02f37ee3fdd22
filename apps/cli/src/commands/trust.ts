import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Registry, SetInfo } from "@crystal-tools/host";
import { visible } from "@crystal-tools/manifest";
import { ORIGIN_FILE } from "@crystal-tools/sets/internal";
import { type Changes, isUnchanged } from "@crystal-tools/sets/internal/changes";
import type { Invocation } from "../command-line/command.ts";
import { UsageError } from "../errors.ts";
import { EXIT, type ExitCode } from "../exit.ts";
import { type Field, formatFields } from "../output/fields.ts";
import type { Output } from "../output/output.ts";
import { safeLines } from "../output/safe-text.ts";
import { shortPath } from "../output/short-path.ts";
import { canAsk } from "../terminal/ask.ts";
import { confirm } from "../terminal/confirm.ts";
import { changesDocument, formatChanges } from "../views/changes.ts";
import { setDocument } from "../views/sets.ts";
import { registryFor } from "../wiring/registry.ts";

interface Outcome {
  readonly verdict: "trusted" | "declined" | "dry-run";
  /** What the operator should read, unless a question has shown it already. */
  readonly unseen?: string;
}

const LABEL_WIDTH = "Trusted".length;
const NOT_TRUSTED = { declined: "nothing new, since you said no", "dry-run": "nothing new, since this is a dry run" };

export async function run(invocation: Invocation): Promise<ExitCode> {
  const { operands, options, out } = invocation;
  const { follow, revoke } = options;
  if (follow && revoke) throw new UsageError("--follow and --revoke cannot be used together.");
  if (options["dry-run"] && revoke) throw new UsageError("--dry-run and --revoke cannot be used together.");
  if (options.rules && (follow || operands.length > 0)) {
    throw new UsageError("--rules trusts the project's rules.json as it is now. It takes no set, and no --follow.");
  }
  const registry = await registryFor(options);
  if (options.rules) return revoke ? revokeRules(registry, out) : trustRules(registry, invocation);

  if (revoke) {
    const revoked = await registry.revokeTrust(operands);
    await (await import("../adding/unconfined.ts")).withdrawUnconfined(invocation, revoked);
    const rules = operands.length === 0 && (await registry.rules.revokeTrust());
    const names = rules ? [...revoked, "rules.json"] : revoked;
    out.result({ revoked, ...(rules && { rules }) }, () => revokedText(names));
    return EXIT.done;
  }

  return trustSets(registry, invocation);
}

async function trustSets(registry: Registry, invocation: Invocation): Promise<ExitCode> {
  const { operands, options, out } = invocation;
  const { follow = false } = options;
  const outcomes = new Map<string, Outcome>();
  const { sets, notes } = await out.progress.during("Reading the sets", () =>
    registry.trust(operands, {
      follow,
      async confirm(set) {
        const outcome = await settle(`the set "${set.directory}"`, set.changes, invocation, describe(out, set));
        outcomes.set(set.directory, outcome);
        return outcome.verdict === "trusted";
      },
    }),
  );
  out.notes(notes);
  const documents = sets.map((set) => ({
    ...setDocument(set),
    summary: set.summary,
    changes: set.changes && changesDocument(set.changes),
  }));
  const lasts = follow ? "now, and after its files change" : "until its files change";
  out.result({ sets: documents, follow }, () =>
    [...outcomes]
      .map(([name, { verdict, unseen }]) => {
        const field: Field = verdict === "trusted" ? ["Trusted", lasts, "green"] : ["Trusted", NOT_TRUSTED[verdict]];
        return `${unseen ?? formatFields(out, [["Set".padEnd(LABEL_WIDTH), name, "cyan"]])}\n${formatFields(out, [field])}`;
      })
      .join("\n\n"),
  );
  const added = sets
    .filter((set) => outcomes.get(set.directory)?.verdict === "trusted" && existsSync(join(set.path, ORIGIN_FILE)))
    .map(({ directory }) => directory);
  if (added.length > 0) await (await import("../adding/unconfined.ts")).offerUnconfined(invocation, added);
  if (sets.length === 0) out.hint("This workspace has no project set to trust.");
  return outcomes.values().some(({ verdict }) => verdict === "declined") ? EXIT.denied : EXIT.done;
}

async function trustRules(registry: Registry, invocation: Invocation): Promise<ExitCode> {
  const { out } = invocation;
  let outcome = { verdict: "trusted" } as Outcome;
  const review = await registry.rules.trust({
    async confirm(shown) {
      const changes = changesOfRules(shown);
      // At a terminal, the whole file would only push a diff off the screen.
      const whole =
        changes && !changes.hasNoCopy && !isUnchanged(changes) && canAsk(out) ? "" : safeLines(shown.text).trimEnd();
      outcome = await settle("the rules", changes, invocation, whole);
      return outcome.verdict === "trusted";
    },
  });
  const { file, text, rules, notes } = review;
  const { verdict, unseen } = outcome;
  const changes = changesOfRules(review);
  const closing =
    verdict === "trusted"
      ? out.stdout.paint("green", `The allow rules of ${visible(shortPath(file))} apply until it allows more.`)
      : `Trusted ${NOT_TRUSTED[verdict]}.`;
  out.notes(notes);
  out.result({ file, text, rules, changes: changes && changesDocument(changes) }, () =>
    unseen ? `${unseen}\n\n${closing}` : closing,
  );
  return verdict === "declined" ? EXIT.denied : EXIT.done;
}

/** Only a renewal with a difference is asked about, and only at a terminal. `description` must be safe to show. */
async function settle(
  subject: string,
  changes: Changes | undefined,
  { options, out }: Invocation,
  description: string,
): Promise<Outcome> {
  const lead = changes && `${visible(`Since ${subject} had your trust:`)}\n${formatChanges(out, changes)}`;
  const text = [lead, description].filter(Boolean).join("\n\n");
  if (options["dry-run"]) return { verdict: "dry-run", unseen: text };
  if (!changes || isUnchanged(changes) || options.yes || out.format === "json" || !canAsk(out)) {
    return { verdict: "trusted", unseen: text };
  }
  return { verdict: (await confirm(out, `${text}\n\nTrust ${visible(subject)} again?`)) ? "trusted" : "declined" };
}

function changesOfRules({ text, earlier }: Awaited<ReturnType<Registry["rules"]["trust"]>>): Changes | undefined {
  if (!earlier) return undefined;
  const { rights, text: was } = earlier;
  const before = was === undefined ? undefined : { text: was };
  const files = was === text ? [] : [{ name: "rules.json", before, after: { text } }];
  return { rights, tools: [], files, hasNoCopy: !before };
}

async function revokeRules(registry: Registry, out: Output): Promise<ExitCode> {
  const rules = await registry.rules.revokeTrust();
  out.result({ revoked: [], rules }, () => revokedText(rules ? ["rules.json"] : []));
  return EXIT.done;
}

function revokedText(names: readonly string[]): string {
  return names.length > 0 ? visible(`No longer trusted: ${names.join(", ")}`) : "There was no trust to revoke.";
}

function describe(out: Output, set: SetInfo): string {
  return formatFields(out, [
    ["Set".padEnd(LABEL_WIDTH), set.directory, "cyan"],
    ["Tools", set.tools.map((tool) => tool.name).join(", ") || undefined],
    ["Does", set.summary],
  ]);
}
