import { library } from "../../tsdown.base.ts";

export default library({ index: "src/index.ts", checking: "src/checking/index.ts" });
