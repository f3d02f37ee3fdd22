export { httpRunner, httpSetRunner } from "./runner.ts";
