export { loopback } from "./loopback.ts";
export { isRunning, until } from "./processes.ts";
export { hasSocks, socksProxy } from "./socks.ts";
export { execManifest, type World, world } from "./world.ts";
