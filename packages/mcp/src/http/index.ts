export { isLoopback } from "@crystal-tools/files";
export type { Caller, HttpOptions, HttpServer } from "./options.ts";
export { serveHttp } from "./serve.ts";
