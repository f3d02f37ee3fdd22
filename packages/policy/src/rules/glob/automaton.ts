import { parseGlob, type Token } from "./parse.ts";

export type Width = "exact" | "wide";

/** A place in a glob. One without `takes` is passed without reading a character. */
interface State {
  readonly id: number;
  readonly takes?: (character: string) => boolean;
  readonly isSlash?: boolean;
  /** It is passed only where a name starts. */
  readonly startsName?: boolean;
  readonly next: State[];
}

/** All the places that the text so far can have reached, and where each further character has been found to lead. */
interface Step {
  readonly states: readonly State[];
  readonly isMatch: boolean;
  readonly after: (Step | undefined)[];
}

/** Beyond this many, the steps that were worked out are forgotten. */
const MAX_STEPS = 2000;
/** How many states one name may have tried. Only a contrived glob comes near it, and the match is then in doubt. */
const MAX_WORK = 200_000;

/**
 * Matches a relative path in one pass. A regular expression would backtrack, and a caller's long name could then stall
 * every other call. In a `wide` glob, two stars cross folders wherever they stand.
 */
export function compileGlob(glob: string, width: Width): (file: string) => boolean {
  // With a slash after the last name too, `**/` stands for any number of names wherever it is.
  const start = statesOf([...parseGlob(glob), "/"], width);
  const steps = new Map<string, Step>();
  let first = stepTo([start], true);

  function stepTo(targets: readonly State[], startsName: boolean): Step {
    const states = reachable(targets, startsName).filter(({ takes }) => takes);
    const key = states.map(({ id }) => id).join();
    const step = steps.get(key) ?? { states, isMatch: states.includes(END), after: [] };
    steps.set(key, step);
    return step;
  }

  function advance(step: Step, code: number): Step {
    if (steps.size > MAX_STEPS) {
      steps.clear();
      first = stepTo([start], true);
    }
    const character = String.fromCharCode(code);
    const targets = step.states.flatMap(({ takes, next }) => (takes?.(character) ? next : []));
    return (step.after[code] = stepTo(targets, character === "/"));
  }

  return (file) => {
    let step = first;
    let work = 0;
    for (let at = 0; at <= file.length && step.states.length > 0; at++) {
      const code = at < file.length ? file.charCodeAt(at) : SLASH;
      const known = step.after[code];
      if (!known && (work += step.states.length) > MAX_WORK) return width === "wide";
      step = known ?? advance(step, code);
    }
    return step.isMatch;
  };
}

const SLASH = "/".charCodeAt(0);
const END: State = { id: 0, takes: () => false, next: [] };

/** Built from the end, so that each token knows what follows it. */
function statesOf(tokens: readonly Token[], width: Width): State {
  let count = 0;
  const state = (parts: Omit<State, "id">): State => ({ id: ++count, ...parts });
  const chain = (some: readonly Token[], end: State): State =>
    some.reduceRight((next, token, at) => {
      const standsAlone = some === tokens && (some[at - 1] ?? "/") === "/" && some[at + 1] === "/";
      return before(next, token, standsAlone, some !== tokens);
    }, end);

  function repeat(takes: State["takes"], next: readonly State[]): State {
    const loop = state({ next: [...next] });
    loop.next.push(state({ takes, next: [loop] }));
    return loop;
  }

  function before(next: State, token: Token, standsAlone: boolean, isInBraces: boolean): State {
    if (typeof token === "string") {
      return state({ takes: (one) => one === token, isSlash: token === "/", next: [next] });
    }
    if (token instanceof RegExp) return state({ takes: (one) => one !== "/" && token.test(one), next: [next] });
    if ("choices" in token) return state({ next: token.choices.map((choice) => chain(choice, next)) });
    const star = repeat((one) => one !== "/", [next]);
    const isWide = width === "wide" && token.stars > 1;
    if (!isWide && (token.stars !== 2 || !(standsAlone || isInBraces))) return star;

    // As a name of their own, two stars stand for any number of names. Within braces, that is at least one.
    const slashes = reachable([next], false).filter(({ isSlash }) => isSlash);
    const none = isWide || standsAlone ? slashes.flatMap((slash) => slash.next) : [];
    const names = state({ startsName: true, next: [repeat(() => true, slashes), ...none] });
    return state({ next: [isWide ? repeat(() => true, [next]) : star, names] });
  }
  return chain(tokens, END);
}

/** These states, and those that they lead to without a character. */
function reachable(from: readonly State[], startsName: boolean): State[] {
  const found = new Set(from);
  for (const state of found) {
    if (!state.takes && (startsName || !state.startsName)) for (const next of state.next) found.add(next);
  }
  return [...found].sort((one, other) => one.id - other.id);
}
