/** One character, a star, two stars, or a choice in braces. */
export type Token = string | RegExp | { readonly stars: number } | { readonly choices: readonly Token[][] };

const NAMED_CLASSES: Readonly<Record<string, string>> = {
  alnum: "a-zA-Z0-9",
  alpha: "a-zA-Z",
  ascii: "\\x00-\\x7f",
  blank: " \\t",
  cntrl: "\\x00-\\x1f\\x7f",
  digit: "0-9",
  graph: "!-~",
  lower: "a-z",
  print: " -~",
  punct: "!-/:-@\\[-`{-~",
  space: " \\t-\\r",
  upper: "A-Z",
  word: "\\w",
  xdigit: "A-Fa-f0-9",
};

/** Stars, a class, a range in braces, or any one character. */
const PIECE = /\*+|\[[!^]?(?:\[:[a-z]+:\]|.)(?:\[:[a-z]+:\]|[^\]])*\]|\{[^{}.,]\.\.[^{}.,]\}|./gs;

export function parseGlob(glob: string): Token[] {
  const open: Token[][][] = [];
  let choices: Token[][] = [[]];
  for (const piece of glob.match(PIECE) ?? []) {
    const outer = open.at(-1);
    if (piece === "{") {
      open.push(choices);
      choices = [[]];
    } else if (piece === "," && outer) choices.push([]);
    else if (piece === "}" && outer) {
      // Braces without a comma are part of a name.
      outer.at(-1)?.push(...(choices.length > 1 ? [{ choices }] : ["{", ...choices.flat(), "}"]));
      choices = outer;
      open.pop();
    } else choices.at(-1)?.push(tokenOf(piece));
  }
  // A brace that is never closed is part of a name.
  const literal = (parts: Token[][]): Token[] => parts.flatMap((part, index) => (index > 0 ? [",", ...part] : part));
  return [...open.flatMap((outer) => [...literal(outer), "{"]), ...literal(choices)];
}

function tokenOf(piece: string): Token {
  if (piece.startsWith("*")) return { stars: piece.length };
  if (piece === "?") return /./s;
  if (piece.length === 1) return piece;
  const body = piece.slice(1, -1);
  if (piece.startsWith("{")) return classOf(body.split("..").sort().join("-"));
  // `[id]` is also an ordinary name for a folder.
  return /[-*+?.^${}(|)[\]]|^!/.test(body) ? classOf(body) : { choices: [[classOf(body)], piece.split("")] };
}

function classOf(body: string): RegExp {
  const source = body
    .replace(/^!/, "^")
    .replace(/\[:([a-z]+):\]|[[\]\\]/g, (found, name = "") => NAMED_CLASSES[name] ?? found.replace(/[[\]\\]/g, "\\$&"));
  try {
    return new RegExp(`[${source}]`);
  } catch {
    // Folding can turn a range round, as in `[Z-a]`. Such a glob is also tried as it was written.
    return /(?!)/;
  }
}
