import contract from "virtual:contract-files";
import type { Starter } from "./write-folder.ts";

const MANIFEST = `{
  "runner": "module",
  "entry": "index.ts"
}
`;

// The copy sits outside node_modules, which npm would prune, and a file: dependency links it there.
const PACKAGE = `{
  "private": true,
  "type": "module",
  "devDependencies": {
    "@crystal-tools/contract": "file:./contract"
  }
}
`;

// \`paths\` serves an editor before any install. Node's types are picked up once the author has installed them.
const TSCONFIG = `{
  "compilerOptions": {
    "target": "es2022",
    "lib": ["esnext", "webworker"],
    "module": "preserve",
    "moduleResolution": "bundler",
    "strict": true,
    "noEmit": true,
    "allowImportingTsExtensions": true,
    "skipLibCheck": true,
    "paths": {
      "@crystal-tools/contract": ["./contract/index.d.ts"],
      "@crystal-tools/contract/testing": ["./contract/testing.d.ts"]
    }
  },
  "include": ["**/*.ts", "node_modules/@types/node/index.d.ts"],
  "exclude": ["contract"]
}
`;

function source(tool: string): string {
  return `// No build is needed. To use a library, run npm install NAME in this folder.
// For the types of node:fs and the like: npm install --save-dev @types/node
import { defineTool } from "@crystal-tools/contract";

export default defineTool({
  name: "${tool}",
  description: "Greet somebody by name.",
  schema: {
    type: "object",
    properties: {
      name: { type: "string", description: "Who to greet." },
    },
    required: ["name"],
  },
  // The arguments have been checked against the schema, and take their types from it.
  invoke({ name }) {
    return \`Hello, \${name}!\`;
  },
});
`;
}

export function moduleSet(tool: string): Starter {
  const files = {
    "tools.json": MANIFEST,
    "index.ts": source(tool),
    "package.json": PACKAGE,
    "tsconfig.json": TSCONFIG,
    ".gitignore": "node_modules/\n",
    ...Object.fromEntries(Object.entries(contract).map(([name, text]) => [`contract/${name}`, text])),
  };
  return { entry: "index.ts", files };
}
