export type { Caller, HttpOptions, HttpServer } from "./options.ts";
export { isLoopback } from "./origin.ts";
export { serveHttp } from "./serve.ts";
