import type { Registry, SetInfo } from "@crystal-tools/host";
import { visible } from "@crystal-tools/manifest";
import type { Invocation } from "../command-line/command.ts";
import { UsageError } from "../errors.ts";
import { EXIT, type ExitCode } from "../exit.ts";
import { formatFields } from "../output/fields.ts";
import type { Output } from "../output/output.ts";
import { safeLines } from "../output/safe-text.ts";
import { shortPath } from "../output/short-path.ts";
import { setDocument } from "../views/sets.ts";
import { registryFor } from "../wiring/registry.ts";

export async function run({ operands, options, out }: Invocation): Promise<ExitCode> {
  const { follow = false, revoke } = options;
  if (follow && revoke) throw new UsageError("--follow and --revoke cannot be used together.");
  if (options.rules && (follow || operands.length > 0)) {
    throw new UsageError("--rules trusts the project's rules.json as it is now. It takes no set, and no --follow.");
  }
  const registry = await registryFor(options);
  if (options.rules) return revoke ? revokeRules(registry, out) : trustRules(registry, out);

  if (revoke) {
    const revoked = await registry.revokeTrust(operands);
    const rules = operands.length === 0 && (await registry.rules.revokeTrust());
    const names = rules ? [...revoked, "rules.json"] : revoked;
    out.result({ revoked, ...(rules && { rules }) }, () => revokedText(names));
    return EXIT.done;
  }

  const { sets, notes } = await out.progress.during("Reading the sets", () => registry.trust(operands, { follow }));
  out.notes(notes);
  out.result({ sets: sets.map((set) => ({ ...setDocument(set), summary: set.summary })), follow }, () =>
    sets.map((set) => describe(out, set, follow)).join("\n\n"),
  );
  if (sets.length === 0) out.hint("This workspace has no project set to trust.");
  return EXIT.done;
}

async function trustRules(registry: Registry, out: Output): Promise<ExitCode> {
  const { file, text, rules, notes } = await registry.rules.trust();
  out.notes(notes);
  const verdict = out.stdout.paint("green", `The allow rules of ${visible(shortPath(file))} apply until it changes.`);
  out.result({ file, text, rules }, () => `${safeLines(text).trimEnd()}\n\n${verdict}`);
  return EXIT.done;
}

async function revokeRules(registry: Registry, out: Output): Promise<ExitCode> {
  const rules = await registry.rules.revokeTrust();
  out.result({ revoked: [], rules }, () => revokedText(rules ? ["rules.json"] : []));
  return EXIT.done;
}

function revokedText(names: readonly string[]): string {
  return names.length > 0 ? visible(`No longer trusted: ${names.join(", ")}`) : "There was no trust to revoke.";
}

function describe(out: Output, set: SetInfo, follow: boolean): string {
  return formatFields(out, [
    ["Set", set.directory, "cyan"],
    ["Tools", set.tools.map((tool) => tool.name).join(", ") || undefined],
    ["Does", set.summary],
    ["Trusted", follow ? "now, and after its files change" : "until its files change", "green"],
  ]);
}
