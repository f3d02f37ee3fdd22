/** An operation that an HTTP set cannot express. The message completes "X is skipped: ...". */
export class Inexpressible extends Error {
  override name = "Inexpressible";
}

/** The command line must say more before anything can be imported. */
export class NeedsChoice extends Error {
  override name = "NeedsChoice";
  readonly lines: readonly string[];

  constructor(...lines: string[]) {
    super(lines.join("\n"));
    this.lines = lines;
  }
}
