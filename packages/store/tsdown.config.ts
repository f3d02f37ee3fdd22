import { library } from "../../tsdown.base.ts";

export default library({
  index: "src/index.ts",
  internal: "src/internal.ts",
  "internal-unconfined": "src/records/unconfined.ts",
  log: "src/log/index.ts",
  rules: "src/rules/index.ts",
  tokens: "src/tokens/index.ts",
});
