import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fetchFor } from "@crystal-tools/network";

await using proxy = createServer((request, response) => response.end(`The proxy was asked for ${request.url}`));
await once(proxy.listen(0, "127.0.0.1"), "listening");

const fetch = fetchFor({ HTTP_PROXY: `127.0.0.1:${(proxy.address() as AddressInfo).port}` });
const response = await fetch("http://recipes.invalid/soup");
console.log(await response.text()); // The proxy was asked for http://recipes.invalid/soup
