import type { Declaration, FieldPath, Note, Problem } from "@crystal-tools/contract/runner";
import { describeValue, isJsonObject } from "@crystal-tools/schema";
import { type Node, parseTree } from "jsonc-parser";
import { noteFor, type Report, reporter } from "../report.ts";
import { decodeText } from "../text/encoding.ts";
import { type Position, positionsIn } from "../text/position.ts";
import { type ParseOptions, parseJsonc } from "./parse.ts";

export interface DocumentOptions {
  /** Only for notes: nothing is read from disk. */
  readonly file: string;
  /** The set's directory name, where the file belongs to one. */
  readonly set?: string;
  readonly report: Report;
}

/** Reads a JSON object as people save it. What is later reported about its fields is located in it. @internal */
export function readJsonDocument(
  content: Uint8Array | string,
  options: DocumentOptions,
  parsing?: ParseOptions,
): (Declaration & { readonly locate: (problem: Problem) => Note }) | undefined {
  const { file, set } = options;
  const emit = (problem: Problem, position?: Partial<Position>): undefined => {
    options.report(noteFor(problem, { set, file, ...position }), problem.level === "advice");
  };

  const decoded = decodeText(content);
  if ("error" in decoded) {
    return emit({ level: "error", code: "encoding", message: decoded.error }, { line: decoded.line });
  }

  const parsed = parseJsonc(decoded.text, parsing);
  if ("fault" in parsed) {
    return emit({ level: "error", ...parsed.fault }, positionsIn(decoded.text)(parsed.fault.offset));
  }
  if (!isJsonObject(parsed.value)) {
    const message = `The file holds ${describeValue(parsed.value)}. Make it one object: { ... }.`;
    return emit({ level: "error", code: "wrong-type", message }, { line: 1 });
  }

  // Most files have nothing to report, so positions are worked out on demand.
  let positionOf: ((at: FieldPath) => Position) | undefined;
  const locate = (problem: Problem): Note =>
    noteFor(problem, { set, file, ...(positionOf ??= locator(decoded.text))(problem.at ?? []) });
  return { name: set ?? "", file, fields: parsed.value, locate, report: reporter(options.report, locate) };
}

function locator(text: string): (at: FieldPath) => Position {
  const root = parseTree(text, [], { allowTrailingComma: true });
  const positionOf = positionsIn(text);
  const indexes = new Map<Node, Map<unknown, Node>>();

  function childOf(parent: Node, step: string | number): Node | undefined {
    if (parent.type === "array") return parent.children?.[Number(step)];
    let index = indexes.get(parent);
    if (!index) {
      index = new Map(parent.children?.map((property) => [property.children?.[0]?.value, property]));
      indexes.set(parent, index);
    }
    return index.get(step);
  }

  return (at) => {
    let found = root;
    for (const step of at) {
      const parent = found?.type === "property" ? found.children?.[1] : found;
      const child = parent && childOf(parent, step);
      if (!child) break;
      found = child;
    }
    return positionOf(found?.offset ?? 0);
  };
}
