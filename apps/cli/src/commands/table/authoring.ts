import { type Command, group } from "../../command-line/command.ts";
import { SETS } from "./operands.ts";

export const AUTHORING: readonly Command[] = group("Authoring", [
  {
    name: "new",
    summary: "Make a working set, with a passing test",
    details: "It makes a module set in the project unless told otherwise, and never overwrites.",
    operands: [{ name: "NAME" }],
    options: ["template", "source"],
    examples: ["new greet", "new greet --template python --source home"],
    load: () => import("../new.ts"),
  },
  {
    name: "validate",
    summary: "Check manifests, and say how to mend them",
    details: "A path is a set's directory, a tools.json or a tools.toml. With none, it checks all that is installed.",
    operands: [{ name: "PATH", optional: true, repeats: true, completes: "file" }],
    options: ["strict"],
    examples: ["validate", "validate .crystal/tools/greet --strict"],
    load: () => import("../validate.ts"),
  },
  {
    name: "test",
    summary: "Run the cases in each set's tools.test.json",
    details:
      "Each case runs in a temporary workspace, as under --yes. With no set named, the home sets and the trusted " +
      "project sets run.",
    operands: [SETS],
    options: ["source"],
    examples: ["test", "test greet"],
    load: () => import("../test.ts"),
  },
  {
    name: "doctor",
    summary: "Check that this machine can run the installed tools",
    details:
      "It starts a sandbox and an isolate, and checks the home's files and each set's programs and secrets. It calls " +
      "no tool, and exits with 1 if something that the installed tools need is broken.",
    examples: ["doctor", "doctor --sandbox"],
    load: () => import("../doctor.ts"),
  },
  {
    name: "completion",
    summary: "Print a script that completes commands in your shell",
    details: "With --names it prints the names that the script offers, one a line.",
    operands: [{ name: "SHELL", choices: ["bash", "zsh", "fish"] }],
    options: ["names"],
    examples: [
      "completion bash >> ~/.bash_completion",
      'completion zsh > "${fpath[1]}/_crystal-tools"',
      "completion fish > ~/.config/fish/completions/crystal-tools.fish",
    ],
    load: () => import("../completion.ts"),
  },
]);
