const MAX_LENGTH = 64;

/** Letters, digits, `_` and `-`, with one `_` for each run of anything else. */
export function legalName(text: string): string {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "");
  return plain
    .split(/[^\w-]+/)
    .filter(Boolean)
    .join("_");
}

/** The name, or else the first of `name_2`, `name_3`… that is free. */
export function freeName(name: string, taken: ReadonlySet<string>): string {
  let free = name.slice(0, MAX_LENGTH);
  for (let count = 2; taken.has(free); count++) free = `${name.slice(0, MAX_LENGTH - `_${count}`.length)}_${count}`;
  return free;
}

/** `my-shop` gives `MY_SHOP`. */
export function variableName(text: string): string {
  return text.toUpperCase().replace(/[^A-Z\d]/g, "_");
}
