export { serveLocalInbox } from "./local.ts";
