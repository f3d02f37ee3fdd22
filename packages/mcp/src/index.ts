export { type ServeOptions, serveMcp } from "./stdio/serve.ts";
