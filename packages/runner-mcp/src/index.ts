export { mcpRunner } from "./runner.ts";
