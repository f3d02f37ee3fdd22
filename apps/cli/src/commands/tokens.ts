import { HostError } from "@crystal-tools/host";
import { didYouMean, visible } from "@crystal-tools/manifest";
import { type TokenHolder, Tokens } from "@crystal-tools/store/tokens";
import type { Invocation } from "../command-line/command.ts";
import { UsageError } from "../errors.ts";
import { EXIT, type ExitCode } from "../exit.ts";
import type { Output } from "../output/output.ts";
import { type Column, formatTable } from "../output/table.ts";
import { ANONYMOUS } from "../serving/anonymous.ts";
import { registryFor } from "../wiring/registry.ts";

const USAGE = "Usage: crystal-tools tokens list|add NAME [--approver]|revoke NAME";
/** A name is matched by rules, where `*` is a pattern, and is printed in the log. */
const NAME = /^[\p{L}\p{N}][\p{L}\p{N}_.@+-]{0,63}$/u;

const COLUMNS: readonly Column<TokenHolder>[] = [
  { title: "Name", cell: ({ name }) => name, style: () => "cyan" },
  { title: "Approver", cell: ({ approver }) => (approver ? "yes" : "no") },
];

export async function run({ operands: [action = "list", name], options, out }: Invocation): Promise<ExitCode> {
  if ((action === "list") !== (name === undefined)) {
    throw new UsageError(
      `tokens ${action} ${name === undefined ? "needs a name" : `does not expect "${name}"`}.`,
      USAGE,
    );
  }
  if (options.approver && action !== "add") throw new UsageError(`tokens ${action} does not take --approver.`, USAGE);

  const tokens = new Tokens((await registryFor(options)).home);
  if (name === undefined) list(tokens, out);
  else if (action === "add") await add(tokens, { name: name.normalize(), approver: options.approver === true }, out);
  else await revoke(tokens, name.normalize(), out);
  return EXIT.done;
}

function holdersOf(tokens: Tokens): TokenHolder[] {
  return tokens.list().tokens.map(({ name, approver }) => ({ name, approver }));
}

function list(tokens: Tokens, out: Output): void {
  const holders = holdersOf(tokens);
  out.notes(tokens.list().notes);
  out.result({ tokens: holders }, () => (holders.length > 0 ? formatTable(out, COLUMNS, holders) : ""));
  if (holders.length === 0) out.hint("Nobody has a token. Add one: crystal-tools tokens add NAME");
}

async function add(tokens: Tokens, holder: TokenHolder, out: Output): Promise<void> {
  const { name } = holder;
  if (!NAME.test(name)) {
    throw new UsageError(
      `"${name}" cannot name a caller.`,
      "Use up to 64 letters, digits and _ . @ + -, as in ada or ci-1.",
    );
  }
  if (name.toLowerCase() === ANONYMOUS) {
    throw new UsageError(`"${name}" is the caller of serve --no-auth. Choose another name.`);
  }
  const token = await tokens.add(holder);
  out.result({ name, token }, () => token);
  out.hint(`Give this token to ${name}, who sets it as CRYSTAL_TOKEN. It is not shown again.`);
}

async function revoke(tokens: Tokens, name: string, out: Output): Promise<void> {
  if (!(await tokens.revoke(name))) {
    const names = holdersOf(tokens).map((holder) => holder.name);
    throw new HostError("not-found", `Nobody named "${name}" has a token.${didYouMean(name, names)}`);
  }
  out.result({ tokens: holdersOf(tokens) }, () => visible(`Revoked the token of ${name}.`));
}
