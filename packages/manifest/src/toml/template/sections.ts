import type { JsonObject, Tool } from "@crystal-tools/contract/runner";
import type { HttpLeaf, SectionNode, Template } from "./parse.ts";
import { argumentOf, keepsSection } from "./values.ts";

/** The text and placeholders that these arguments leave in, in order. Text nodes may now be adjacent. @internal */
export function resolveSections<Leaf extends HttpLeaf>(template: Template<Leaf>, args: JsonObject): Leaf[] {
  return template.flatMap((node) => {
    if (!isSection(node)) return [node];
    return keepsSection(argumentOf(args, node.name), node) ? resolveSections(node.children, args) : [];
  });
}

/** Every node at any depth, in the order written: a section comes just before its children. @internal */
export function templateNodes<Leaf extends HttpLeaf>(template: Template<Leaf>): (Leaf | SectionNode<Leaf>)[] {
  return template.flatMap((node) => (isSection(node) ? [node, ...templateNodes(node.children)] : [node]));
}

export function switchesOf(templates: readonly Template<HttpLeaf>[]): NonNullable<Tool["switches"]> {
  const sections = templates.flatMap(templateNodes).filter((node) => node.kind === "section");
  return new Map(sections.map((section) => [section.name, (value) => keepsSection(value, section)]));
}

function isSection<Leaf extends HttpLeaf>(node: Leaf | SectionNode<Leaf>): node is SectionNode<Leaf> {
  return node.kind === "section";
}
