import { library } from "../../tsdown.base.ts";

export default library({
  index: "src/index.ts",
  rules: "src/rules/index.ts",
  "internal-rules": "src/rules/internal.ts",
});
