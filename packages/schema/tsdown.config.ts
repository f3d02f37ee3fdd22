import { library } from "../../tsdown.base.ts";

export default library({
  index: "src/index.ts",
  providers: "src/providers/index.ts",
  validation: "src/validation/index.ts",
});
