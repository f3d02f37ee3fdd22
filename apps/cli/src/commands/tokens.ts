import { HostError } from "@crystal-tools/host";
import { didYouMean, visible } from "@crystal-tools/manifest";
import { Questions } from "@crystal-tools/store/internal";
import { type TokenHolder, Tokens } from "@crystal-tools/store/tokens";
import type { Invocation, Runnable } from "../command-line/command.ts";
import { UsageError } from "../errors.ts";
import type { Output } from "../output/output.ts";
import { type Column, formatTable } from "../output/table.ts";
import { ANONYMOUS } from "../serving/anonymous.ts";
import { registryFor } from "../wiring/registry.ts";

/** A name is matched by rules, where `*` is a pattern, and is printed in the log. */
const NAME = /^[\p{L}\p{N}][\p{L}\p{N}_.@+-]{0,63}$/u;

/** What tells the tokens of callers from those of approvers. */
interface TokenKind {
  readonly command: "tokens" | "approvers";
  readonly holder: string;
  readonly usage: string;
  /** What the holder does with a token. */
  readonly use: string;
  readonly listed: (holder: TokenHolder) => object;
  /** Besides the name. */
  readonly columns: readonly Column<TokenHolder>[];
}

const CALLERS: TokenKind = {
  command: "tokens",
  holder: "a caller",
  usage: "tokens list|add NAME [--self-approve]|revoke NAME",
  use: "sets it as CRYSTAL_TOKEN",
  listed: ({ name, approver }) => ({ name, approver }),
  columns: [{ title: "Self-approve", cell: ({ approver }) => (approver ? "yes" : "no") }],
};

const APPROVERS: TokenKind = {
  command: "approvers",
  holder: "an approver",
  usage: "approvers list|add NAME|revoke NAME",
  use: "signs in with it at the server's /inbox",
  listed: ({ name }) => ({ name }),
  columns: [],
};

export const tokens: Runnable = { run: (invocation) => run(CALLERS, invocation) };
export const approvers: Runnable = { run: (invocation) => run(APPROVERS, invocation) };

async function run(kind: TokenKind, { operands: [action = "list", given], options, out }: Invocation): Promise<void> {
  const misuse = (what: string): Error =>
    new UsageError(`${kind.command} ${action} ${what}.`, `Usage: crystal-tools ${kind.usage}`);
  if ((action === "list") !== (given === undefined)) {
    throw misuse(given === undefined ? "needs a name" : `does not expect "${given}"`);
  }
  const flag = (["self-approve", "approver"] as const).find((name) => options[name]);
  if (flag && action !== "add") throw misuse(`does not take --${flag}`);

  const { home } = await registryFor(options);
  const store = new Tokens(home, kind.command, (note) => out.notes([note]));
  const name = given?.normalize();
  if (name === undefined) list(kind, store, out);
  else if (action === "add") await add(kind, store, { name, approver: flag !== undefined }, out);
  else {
    await revoke(kind, store, name, out);
    if (kind.command === "tokens") new Questions(home).revoke(name);
  }
}

function list({ command, listed, columns }: TokenKind, store: Tokens, out: Output): void {
  const { tokens: holders, notes } = store.list();
  const name: Column<TokenHolder> = { title: "Name", cell: (holder) => holder.name, style: () => "cyan" };
  out.notes(notes);
  out.result({ [command]: holders.map(listed) }, () => formatTable(out, [name, ...columns], holders));
  if (holders.length === 0) out.hint(`Nobody has a token. Add one: crystal-tools ${command} add NAME`);
}

async function add(kind: TokenKind, store: Tokens, holder: TokenHolder, out: Output): Promise<void> {
  const { name } = holder;
  if (!NAME.test(name)) {
    throw new UsageError(
      `"${name}" cannot name ${kind.holder}.`,
      "Use up to 64 letters, digits and _ . @ + -, as in ada or ci-1.",
    );
  }
  if (name.toLowerCase() === ANONYMOUS) {
    throw new UsageError(`"${name}" is the caller of serve --no-auth. Choose another name.`);
  }
  const token = await store.add(holder);
  out.result({ name, token }, () => token);
  out.hint(`Give this token to ${name}, who ${kind.use}. It is not shown again.`);
}

async function revoke({ command, listed }: TokenKind, store: Tokens, name: string, out: Output): Promise<void> {
  if (!(await store.revoke(name))) {
    const names = store.list().tokens.map((holder) => holder.name);
    throw new HostError("not-found", `Nobody named "${name}" has a token.${didYouMean(name, names)}`);
  }
  out.result({ [command]: store.list().tokens.map(listed) }, () => visible(`Revoked the token of ${name}.`));
}
