import { library } from "../../tsdown.base.ts";

export default library({
  index: "src/index.ts",
  adapter: "src/adapter/index.ts",
  runner: "src/runner/index.ts",
  testing: "src/testing/index.ts",
  internal: "src/internal.ts",
});
