import path from "node:path";
import {
  compileRule,
  type Fits,
  matchCall,
  type Roots,
  type Rule,
  type RuleTool,
  rulesFor,
} from "@crystal-tools/policy/rules";

const WORKSPACE = "/w/[app]";

/** The user's folder is a link, and so is `linked` in the workspace. */
export const ROOTS: Roots = {
  workspace: WORKSPACE,
  userFolder: "/home/ada",
  realLocation: (file) => file.replace("/home/ada", "/real/ada").replace(`${WORKSPACE}/linked`, "/vault"),
};

export const TOOL: RuleTool = {
  name: "deploy",
  set: "acme",
  readOnly: false,
  confined: false,
  fillsDefaults: false,
  properties: new Map([
    ["word", { isPath: false }],
    ["channel", { isPath: false, default: "stable" }],
    ["Channel", { isPath: false }],
    ["target", { isPath: false, branchDefaults: ["prod", null, "test"] }],
    ["file", { isPath: true }],
    ["output", { isPath: true, default: "linked/out" }],
  ]),
};

export function fit<Source extends Rule>(rules: Source[], tool = TOOL) {
  const compiled = rules.map((rule) => compileRule(rule, ROOTS));
  return rulesFor(tool, compiled, ROOTS);
}

/** Resolves `file` as the fence would. */
export function match<Source extends Rule>(rules: Source[], args: any, tool = TOOL, fits: Fits = () => undefined) {
  const { file } = args;
  const resolved = file && { file: ROOTS.realLocation(path.resolve(WORKSPACE, file)) };
  const paths = file ? [{ property: "file", written: file }] : [];
  return matchCall(fit(rules, tool), { caller: "ada", arguments: { ...args, ...resolved }, paths }, fits);
}

/** Under which decisions a rule with this `when` matches the arguments. */
export async function decisionsFor(when: Record<string, any[]>, args: object, tool = TOOL) {
  const rules = (["allow", "ask", "deny"] as const).map((decision) => ({
    decision,
    when: new Map(Object.entries(when)),
  }));
  return (await match(rules, args, tool)).matched.map(({ decision }) => decision);
}
