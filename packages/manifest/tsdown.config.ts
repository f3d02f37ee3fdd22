import { library } from "../../tsdown.base.ts";

export default library({
  index: "src/index.ts",
  toml: "src/toml/index.ts",
  providers: "src/providers/index.ts",
  rules: "src/rules/index.ts",
  internal: "src/internal.ts",
  "internal-toml": "src/toml/any-file.ts",
});
