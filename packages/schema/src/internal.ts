export { portableOutputSchema } from "./providers/portable.ts";
