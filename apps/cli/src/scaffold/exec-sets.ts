import type { Files, Starter } from "./write-folder.ts";

interface Script {
  readonly interpreter: string;
  readonly file: string;
  readonly text: string;
  /** It takes its arguments as words, where the others read JSON from stdin. */
  readonly usesArgv?: boolean;
  readonly more?: Files;
}

export const SH: Script = {
  interpreter: "sh",
  file: "tool.sh",
  usesArgv: true,
  text: `# The arguments arrive as the flags that "argv" names in tools.json.
# What you print is the result, and any exit status but 0 is a failure.
set -eu

while [ $# -gt 0 ]; do
  case $1 in
    --name) name=$2 ;;
  esac
  shift 2
done

printf 'Hello, %s!\\n' "$name"
`,
};

export const PYTHON: Script = {
  interpreter: "python3",
  file: "tool.py",
  more: {
    "requirements.txt": "# One package a line, such as requests==2.32.5. Then run: crystal-tools install\n",
    ".gitignore": ".venv\n__pycache__\n",
  },
  text: `# The arguments arrive on stdin as one JSON object, already checked against the schema.
# What you print is the result, and any exit status but 0 is a failure.
import json
import sys

sys.stdout.reconfigure(encoding="utf-8")
args = json.load(sys.stdin.buffer)

print(f"Hello, {args['name']}!")
`,
};

export const NODE: Script = {
  interpreter: "node",
  file: "tool.mjs",
  text: `// The arguments arrive on stdin as one JSON object, already checked against the schema.
// What you print is the result, and any exit status but 0 is a failure.
import { json } from "node:stream/consumers";

const { name } = await json(process.stdin);

console.log(\`Hello, \${name}!\`);
`,
};

export function execSet(
  tool: string,
  { interpreter, file, text, usesArgv, more }: Script,
  sandboxed: boolean,
): Starter {
  const manifest = `{
  "runner": "exec",
  "command": ["${interpreter}", "./${file}"],
  "stdin": ${!usesArgv},${sandboxed ? '\n  "sandbox": true,' : ""}
  "tools": [
    {
      "name": "${tool}",
      "description": "Greet somebody by name.",
      "schema": {
        "type": "object",
        "properties": {
          "name": { "type": "string", "description": "Who to greet." }
        },
        "required": ["name"]
      }${usesArgv ? ',\n      "argv": { "name": "--name" }' : ""}
    }
  ]
}
`;
  return { entry: file, files: { "tools.json": manifest, [file]: text, ...more } };
}
