import path from "node:path";
import type { JsonObject, Note } from "@crystal-tools/contract/runner";
import { isVariableName } from "@crystal-tools/manifest/internal";
import { HostError } from "../errors.ts";
import { RecordFile } from "../files/record-file.ts";
import { recordEvent } from "../log/events.ts";

/** A value, or a program and its arguments that print one. */
export type SecretSource = { readonly value: string } | { readonly command: readonly string[] };

export type StoredSecret = SecretSource & {
  readonly name: string;
  /** Makes a running host ask a command again, even one that was stored as it stood. */
  readonly setAt?: string;
};

export function secretsFile(home: string): string {
  return path.join(home, "secrets.json");
}

/** The value in what was piped in or printed: all of it, less one final newline. */
export function secretIn(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes).replace(/\r?\n$/, "");
}

/** Why a variable could not hold this as a secret. It completes "The value ...". */
export function whyNotSecret(value: string): string | undefined {
  if (value === "") return "is empty";
  if (value.includes("\uFFFD")) return "is not UTF-8 text";
  return value.includes("\0") ? "holds a NUL character, which no variable can" : undefined;
}

/** The home's secrets. Each method sees the file as it is now, and puts its change on record. */
export class SecretStore {
  readonly #home: string;
  readonly #stored: RecordFile<StoredSecret>;

  constructor(home: string) {
    this.#home = home;
    this.#stored = new RecordFile(secretsFile(home), "secrets", isStoredSecret);
  }

  /** `notes` say why a file that is there gives no secrets. */
  list(): { readonly secrets: readonly StoredSecret[]; readonly notes: readonly Note[] } {
    const { items, notes } = this.#stored.read();
    return { secrets: items, notes };
  }

  /** Replaces any of that name. Gives the warnings to show. */
  async set(name: string, source: SecretSource): Promise<Note[]> {
    if (!isVariableName(name)) throw new HostError("misuse", "A secret's name must be the name of a variable.");
    const fault = "value" in source ? whyNotSecret(source.value) : !source.command[0] && "has no program";
    if (fault) throw new HostError("not-changed", `${name} was not stored: its value ${fault}.`);
    await this.#stored.replace((other) => other.name === name, [{ name, ...source, setAt: new Date().toISOString() }]);
    return recordEvent(this.#home, { event: "secret.set", subject: name });
  }

  /** Gives the warnings to show, or nothing if there is no such secret. */
  async remove(name: string): Promise<Note[] | undefined> {
    const dropped = await this.#stored.replace((stored) => stored.name === name);
    return dropped.length > 0 ? recordEvent(this.#home, { event: "secret.remove", subject: name }) : undefined;
  }
}

function isStoredSecret({ name, value, command }: JsonObject): boolean {
  if (typeof name !== "string") return false;
  if (command === undefined) return typeof value === "string" && !value.includes("\0");
  const isCommand = Array.isArray(command) && command.length > 0 && command.every((word) => typeof word === "string");
  return isCommand && value === undefined;
}
