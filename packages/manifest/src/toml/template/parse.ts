import { MAX_DEPTH } from "../../limits.ts";

export interface TextNode {
  readonly kind: "text";
  readonly text: string;
}

/** `{{name}}` */
export interface PlaceholderNode {
  readonly kind: "placeholder";
  readonly name: string;
}

/** `{{env.NAME}}` */
export interface EnvNode {
  readonly kind: "env";
  readonly name: string;
}

/** `{{#name}}…{{/name}}` */
export interface SectionNode<Leaf = TextNode | PlaceholderNode> {
  readonly kind: "section";
  readonly name: string;
  /** Its parameter declares no type. */
  readonly isUntyped?: boolean;
  readonly children: Template<Leaf>;
}

export type Template<Leaf = TextNode | PlaceholderNode> = readonly (Leaf | SectionNode<Leaf>)[];

export type HttpLeaf = TextNode | PlaceholderNode | EnvNode;

/** A template that may also read the host's environment. */
export type HttpTemplate = Template<HttpLeaf>;

/** @internal */
export type ParsedTemplate<Leaf> = { readonly template: Template<Leaf> } | { readonly error: string };

/** @internal */
export interface TemplateOptions {
  /** A declared name is a placeholder whatever it looks like, even `end`. */
  readonly declared?: { has(name: string): boolean };
  readonly isUntyped?: (name: string) => boolean;
  /** Read `{{env.NAME}}`, which otherwise stays text. */
  readonly env?: boolean;
}

const TAG = /\{\{([#/]?)([^{}]+)\}\}/g;
const PLAIN_NAME = /^[A-Za-z_][\w-]*$/;
const ENV_NAME = /^env\.([A-Za-z_]\w*)$/;
/** The bare words that Go templates use, as in `docker ps --format`. */
const GO_WORDS = new Set(["end", "else", "println"]);

/**
 * Any `{{…}}` that is neither a placeholder nor a section stays text. Text nodes are never empty or adjacent.
 * @internal
 */
export function parseTemplate(
  source: string,
  options?: TemplateOptions & { readonly env?: false },
): ParsedTemplate<TextNode | PlaceholderNode>;
/** @internal */
export function parseTemplate(source: string, options: TemplateOptions): ParsedTemplate<HttpLeaf>;
/** @internal */
export function parseTemplate(source: string, options: TemplateOptions = {}): ParsedTemplate<HttpLeaf> {
  type Nodes = HttpTemplate[number][];
  const open: { name: string; siblings: Nodes }[] = [];
  let nodes: Nodes = [];
  let textStart = 0;
  const endText = (end: number): void => {
    if (end > textStart) nodes.push({ kind: "text", text: source.slice(textStart, end) });
  };

  for (const { 0: whole, 1: mark = "", 2: word = "", index } of source.matchAll(TAG)) {
    const tag = readTag(mark, word, options);
    if (!tag) continue;
    endText(index);
    textStart = index + whole.length;

    if (tag.kind === "open") {
      if (open.length === MAX_DEPTH) return { error: `sections nest more than ${MAX_DEPTH} deep.` };
      const children: Nodes = [];
      nodes.push({
        kind: "section",
        name: tag.name,
        children,
        ...(options.isUntyped?.(tag.name) && { isUntyped: true }),
      });
      open.push({ name: tag.name, siblings: nodes });
      nodes = children;
    } else if (tag.kind === "close") {
      const section = open.pop();
      if (!section) return { error: `${whole} closes no section. Put {{#${tag.name}}} before it, or remove it.` };
      if (section.name !== tag.name) {
        return {
          error: `${whole} comes while {{#${section.name}}} is open. Close that first, with {{/${section.name}}}.`,
        };
      }
      nodes = section.siblings;
    } else {
      nodes.push({ kind: tag.kind, name: tag.name });
    }
  }

  const unclosed = open.pop();
  if (unclosed) return { error: `{{#${unclosed.name}}} is never closed. End the section with {{/${unclosed.name}}}.` };
  endText(source.length);
  return { template: nodes };
}

interface Tag {
  readonly kind: "open" | "close" | "placeholder" | "env";
  readonly name: string;
}

function readTag(mark: string, word: string, { declared, env }: TemplateOptions): Tag | undefined {
  const variable = env && mark === "" ? ENV_NAME.exec(word)?.[1] : undefined;
  if (variable) return { kind: "env", name: variable };

  const isParameter = declared?.has(word) || (PLAIN_NAME.test(word) && (mark !== "" || !GO_WORDS.has(word)));
  if (!isParameter) return undefined;
  return { kind: mark === "#" ? "open" : mark === "/" ? "close" : "placeholder", name: word };
}
