export { serveLocalInbox } from "./local.ts";
export type { Card } from "./wire.ts";
