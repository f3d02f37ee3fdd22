/** Also ends a chain of causes that leads back to itself. */
const MOST_CAUSES = 8;

/**
 * What was thrown, on one line with its causes: `fetch failed: connect ECONNREFUSED 127.0.0.1:80`. Never throws.
 * @internal
 */
export function describeError(error: unknown): string {
  try {
    let text = messageOf(error);
    let cause = causeOf(error);
    for (let depth = 0; cause !== undefined && depth < MOST_CAUSES; depth++) {
      const message = messageOf(cause);
      if (!text.includes(message)) text = `${text.replace(/\.$/, "")}: ${message}`;
      cause = causeOf(cause);
    }
    return text;
  } catch {
    return "Something was thrown that cannot be shown.";
  }
}

function causeOf(error: unknown): unknown {
  return (error as { cause?: unknown } | null | undefined)?.cause ?? undefined;
}

function messageOf(error: unknown): string {
  const { message, errors } = (error ?? {}) as { message?: unknown; errors?: unknown };
  if (typeof message === "string" && message !== "") return message;
  if (!(error instanceof Error)) return typeof error === "string" ? error : (JSON.stringify(error) ?? typeof error);
  // Node reports a host whose every address failed as an AggregateError with no message.
  return Array.isArray(errors) && errors.length > 0 ? errors.map(messageOf).join("; ") : error.name;
}
