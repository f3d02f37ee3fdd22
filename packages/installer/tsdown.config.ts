import { library } from "../../tsdown.base.ts";

export default library({ internal: "src/internal.ts", "internal-schemas": "src/editor-schemas.ts" });
