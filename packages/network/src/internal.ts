export { CERTIFICATE_VARIABLES } from "./certificates.ts";
export { fetchForSecrets } from "./fetch.ts";
export { addressOf } from "./proxy/address.ts";
export { routingAgent } from "./proxy/agent.ts";
export { openConnection, type Route, routeTo, startTls } from "./proxy/connect.ts";
export { PROXY_VARIABLES, proxyFor } from "./proxy/settings.ts";
