import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { createInbox } from "@crystal-tools/inbox";

const inbox = createInbox({ home: "crystal-home" });
const server = createServer((request, response) => void inbox(request, response)).listen(0, "127.0.0.1");
await once(server, "listening");

const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/inbox`;
console.log((await fetch(url)).status); // 200
console.log((await fetch(`${url}/api/questions`)).status); // 401
server.close().closeAllConnections();
