import { library } from "../../tsdown.base.ts";

export default library({
  internal: "src/internal.ts",
  "internal-changes": "src/sets/changes/internal.ts",
  "internal-plugins": "src/sets/plugins.ts",
});
