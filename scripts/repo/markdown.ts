import GithubSlugger from "github-slugger";
import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { toString } from "mdast-util-to-string";
import { filesIn } from "./workspace.ts";

export function markdownFiles(): string[] {
  return filesIn(".").filter((file) => file.endsWith(".md"));
}

const parsed = new Map<string, Nodes[]>();

/** Every node of a document, in reading order. */
export function nodesOf(markdown: string): readonly Nodes[] {
  const flatten = (node: Nodes): Nodes[] => [node, ...("children" in node ? node.children.flatMap(flatten) : [])];
  const nodes = parsed.get(markdown) ?? flatten(fromMarkdown(markdown));
  parsed.set(markdown, nodes);
  return nodes;
}

export function linksOf(markdown: string): { url: string; line: number | undefined }[] {
  return nodesOf(markdown).flatMap((node) => ("url" in node ? { url: node.url, line: node.position?.start.line } : []));
}

/** The anchors that GitHub gives a document's headings. */
export function anchorsOf(markdown: string): string[] {
  const slugger = new GithubSlugger();
  return nodesOf(markdown).flatMap((node) => (node.type === "heading" ? slugger.slug(toString(node)) : []));
}
