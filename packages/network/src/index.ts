export { type Exchange, exchange, type RawRequest } from "./exchange.ts";
export { type Fetch, fetchFor } from "./fetch.ts";
export { readSetHeaders, resolveHeaders, variablesIn } from "./headers.ts";
export { type ProxySettings, proxySettings } from "./proxy/settings.ts";
export { readVariables } from "./variables.ts";
