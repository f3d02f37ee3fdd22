/** @internal */
export const TOOL_NAME_RULE = "A tool name has 1 to 64 letters, digits, _ or -, and starts with a letter.";
/** @internal */
export const SET_NAME_RULE = "A set's directory name has 1 to 64 letters, digits, _, . or -, and starts with a letter.";

/** @internal */
export function isToolName(name: string): boolean {
  return /^[A-Za-z][\w-]{0,63}$/.test(name);
}

/** @internal */
export function isSetName(name: string): boolean {
  return /^[A-Za-z][\w.-]{0,63}$/.test(name);
}

/**
 * Whether the last word of a property's name is `path`, `file`, `dir` or `directory`. `profile` is one word.
 * @internal
 */
export function isNamedLikePath(property: string): boolean {
  const words = property.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g);
  return /^(path|file|dir|directory)$/i.test(words?.at(-1) ?? "");
}

/** @internal */
export function isHeaderName(text: string): boolean {
  return /^[\w!#$%&'*+.^`|~-]+$/.test(text);
}

/** Anything that an environment can hold, but no pattern such as `AWS_*`. */
export function isVariableName(name: string): boolean {
  return /^[^\s=*\0]+$/.test(name);
}

/**
 * Whether a name matches a pattern that has been split at each `*`. A regular expression would backtrack on a pattern
 * with many stars, which a cloned repository can write.
 */
export function matchesParts(name: string, [first = "", ...middle]: readonly string[]): boolean {
  const final = middle.pop();
  if (final === undefined) return name === first;
  let position = first.length;
  for (const part of middle) {
    const found = name.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return name.startsWith(first) && name.endsWith(final) && position <= name.length - final.length;
}
