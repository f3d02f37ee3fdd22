/** No sandbox could be started, so the program did not run. */
export class SandboxUnavailable extends Error {
  /** What went wrong, without the advice. */
  readonly reason: string;

  constructor(reason: string, options?: ErrorOptions) {
    const said = reason.trim().replace(/\.?$/, ".");
    super(
      `The tool did not run, because its sandbox could not start: ${said}\nRun \`crystal-tools doctor\` to see how to mend that.`,
      options,
    );
    this.reason = said;
  }
}
