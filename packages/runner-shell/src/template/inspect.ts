import type { JsonObject, Problem } from "@crystal-tools/contract/runner";
import { resolveSections, type ShellTool, type Template, templateNodes } from "@crystal-tools/manifest/toml";
import { whyUnpassable } from "@crystal-tools/process";
import { adviseOn } from "../roles/findings.ts";
import type { Exposure } from "../roles/flow.ts";
import { HOLE } from "../syntax/tree.ts";
import { exposuresIn, type Shape, shapeOf } from "./shapes.ts";

/** With this many sections or fewer, every choice of them is tried. */
const MOST_SECTIONS_TRIED_FULLY = 4;
/** With more, each of the first so many is tried alone, and left out alone. */
const MOST_SECTIONS_TRIED_SINGLY = 12;

/** Refuses a command that cannot be made safe, and advises on one that is safe only in part. */
export function inspect(tool: ShellTool): Problem[] {
  const unusable = whyUnusable(tool.command);
  if (unusable) return [{ level: "error", code: "bad-template", message: unusable }];

  const { sound, fault } = tryChoices(tool.command);
  if (fault && !sound.some(({ holes }) => holes.length > 0)) {
    return [{ level: "error", code: "unsafe-template", message: `This cannot be made safe: ${fault.error}` }];
  }

  const problems = adviseOn(sound.flatMap((shape) => sampleExposures(shape, tool.stdin ?? [])));
  if (!fault) return problems;
  const kept = fault.kept.length > 0 ? `only ${fault.kept.map((name) => `{{#${name}}}`).join(", ")}` : "no section";
  const message = `A call that keeps ${kept} will be invalid, for it cannot be made safe: ${fault.error}`;
  return [...problems, { level: "advice", code: "unsafe-combination", message }];
}

export function namesOnlyInComments(command: Template): string[] {
  const hasComment = templateNodes(command).some((node) => node.kind === "text" && node.text.includes("#"));
  if (!hasComment || whyUnusable(command)) return [];
  const holes = tryChoices(command).sound.flatMap((shape) => shape.holes);
  const used = new Set(holes.filter(({ place }) => place !== "comment").map(({ name }) => name));
  return holes.map(({ name }) => name).filter((name) => !used.has(name));
}

function whyUnusable(command: Template): string | undefined {
  if (templateNodes(command).some((node) => node.kind === "text" && node.text.includes(HOLE))) {
    return "This holds a NUL character, which a shell cannot be given. Write it with printf '\\0'.";
  }
  const fixedText = command.map((node) => (node.kind === "text" ? node.text : "")).join("");
  const why = whyUnpassable([fixedText]);
  return why && `This ${why}. Move it to a script, and run that.`;
}

/** The shapes that the choices of sections give, and the first choice that gives none. */
function tryChoices(command: Template): { sound: Shape[]; fault?: { kept: readonly string[]; error: string } } {
  const tried: ReturnType<typeof tryChoices> = { sound: [] };
  for (const kept of choicesOf(sectionsOf(command))) {
    const shape = shapeOf(command, keeping(kept));
    if ("error" in shape) tried.fault ??= { kept, error: shape.error };
    else tried.sound.push(shape);
  }
  return tried;
}

function sectionsOf(template: Template): string[] {
  return [...new Set(templateNodes(template).flatMap((node) => (node.kind === "section" ? [node.name] : [])))];
}

function choicesOf(sections: readonly string[]): (readonly string[])[] {
  if (sections.length <= MOST_SECTIONS_TRIED_FULLY) {
    return Array.from({ length: 2 ** sections.length }, (_, dropped) =>
      sections.filter((_name, index) => !((dropped >> index) & 1)),
    );
  }
  const singly = sections.slice(0, MOST_SECTIONS_TRIED_SINGLY);
  return [sections, [], ...singly.flatMap((name) => [[name], sections.filter((other) => other !== name)])];
}

function keeping(sections: readonly string[]): JsonObject {
  return Object.fromEntries(sections.map((name) => [name, true]));
}

/** The roles that values have when each is one ordinary word. */
function sampleExposures(shape: Shape, stdin: Template): Exposure[] {
  const everySection = keeping(sectionsOf(stdin));
  return exposuresIn(
    shape,
    shape.holes.map(({ name }) => [{ name, text: "value" }]),
    resolveSections(stdin, everySection).map((node) =>
      node.kind === "text" ? node.text : { name: node.name, text: "value" },
    ),
  );
}
