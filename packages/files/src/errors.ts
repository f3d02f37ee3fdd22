/** Never throws: a tool can throw anything. @internal */
export function messageOf(error: unknown): string {
  try {
    return String(error instanceof Error ? error.message : error);
  } catch {
    return "It threw a value that has no text.";
  }
}

/** The `code` of a system error, such as `ENOENT`. @internal */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Whether an error shows that nothing is at a path. Any other error leaves that unknown. */
export function isAbsence(error: unknown): boolean {
  return codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR";
}

/** Whether an error shows that this user has no permission. That lasts, unlike a shortage, but an owner can end it. */
export function isDenial(error: unknown): boolean {
  return codeOf(error) === "EACCES" || codeOf(error) === "EPERM";
}
