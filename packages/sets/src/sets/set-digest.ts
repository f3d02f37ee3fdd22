import path from "node:path";
import { messageOf } from "@crystal-tools/files";
import { digester, HostError } from "@crystal-tools/store";

/** The digest of one set's files, which its trust and its grants are pinned to. */
export class SetDigest {
  readonly #name: string;
  readonly #directory: string;
  readonly #findFiles: () => Promise<readonly string[]>;
  readonly #digesters = new Map<string, ReturnType<typeof digester>>();
  #last: { readonly files: readonly string[]; readonly digest: string } | undefined;
  #walk: Promise<string> | undefined;
  #nextWalk: Promise<string> | undefined;

  /** `findFiles` names what the set runs, which counts wherever it is. */
  constructor(name: string, directory: string, findFiles: () => Promise<readonly string[]>) {
    this.#name = name;
    this.#directory = directory;
    this.#findFiles = findFiles;
  }

  /** Of the files as they are now. A walk that is under way may have missed a change, so callers share the next one. */
  current(): Promise<string> {
    if (!this.#walk) return (this.#walk = this.#compute().finally(() => (this.#walk = undefined)));
    const next = (): Promise<string> => {
      this.#nextWalk = undefined;
      return this.current();
    };
    return (this.#nextWalk ??= this.#walk.then(next, next));
  }

  /** Of the same files in another checkout. Call `current` first. */
  inCheckout(workspace: string, checkout: string): Promise<string> {
    const there = (file: string): string =>
      file.startsWith(workspace + path.sep) ? checkout + file.slice(workspace.length) : file;
    return this.#digestOf(there(this.#directory), this.#last?.files.map(there) ?? []);
  }

  async #compute(): Promise<string> {
    try {
      const last = this.#last;
      if (last && (await this.#digestOf(this.#directory, last.files)) === last.digest) return last.digest;
      // Finding the files can take a compile, so it is done only after a change, which may have brought in others.
      const files = await this.#findFiles();
      this.#last = { files, digest: await this.#digestOf(this.#directory, files) };
      return this.#last.digest;
    } catch (cause) {
      const message = `The files of the set "${this.#name}" cannot be pinned: ${messageOf(cause)}`;
      throw new HostError("not-changed", message, { cause });
    }
  }

  #digestOf(directory: string, files: readonly string[]): Promise<string> {
    const digestOf = this.#digesters.get(directory) ?? digester(directory);
    this.#digesters.set(directory, digestOf);
    return digestOf(files);
  }
}
