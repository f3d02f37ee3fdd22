import { library } from "../../tsdown.base.ts";

export default library({
  index: "src/index.ts",
  internal: "src/internal.ts",
  providers: "src/providers/index.ts",
  validation: "src/validation/index.ts",
});
