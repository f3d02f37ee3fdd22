import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import https from "node:https";
import type { AddressInfo } from "node:net";
import tls from "node:tls";
import { onTestFinished } from "vitest";
import type { World } from "./world.ts";

export type SecureRequest = IncomingMessage & { body: string };

/** A certificate authority in the world's folder `name`. It needs openssl. */
export function authority(w: World, name = "authority") {
  const cwd = w.at(name);
  fs.mkdirSync(cwd);
  function certify(file: string, options: string) {
    const usual = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout ${file}.key -out ${file}.pem`;
    execFileSync("openssl", `${usual} -subj /CN=${name}-${file} ${options}`.split(" "), { cwd, stdio: "pipe" });
    return { key: w.read(`${name}/${file}.key`), cert: w.read(`${name}/${file}.pem`) };
  }
  const root = certify("root", "-addext keyUsage=critical,keyCertSign");

  return {
    file: w.at(`${name}/root.pem`),
    /** Has this process trust it until the test ends. */
    trust() {
      const usual = tls.getCACertificates();
      tls.setDefaultCACertificates([root.cert]);
      onTestFinished(() => tls.setDefaultCACertificates(usual));
    },
    /** An HTTPS server on 127.0.0.1. `respond` is called at once, and a request's `body` grows as it arrives. */
    async server(
      respond = (request: SecureRequest, response: ServerResponse): unknown =>
        request.on("end", () => response.end("{}")),
      names = "IP:127.0.0.1,DNS:localhost",
    ) {
      const extensions = `-addext subjectAltName=${names} -addext basicConstraints=CA:FALSE`;
      const identity = certify("server", `${extensions} -CA root.pem -CAkey root.key`);
      const requests: SecureRequest[] = [];
      const server = https.createServer(identity, (incoming, response) => {
        const request = Object.assign(incoming, { body: "" });
        requests.push(request.on("data", (chunk) => (request.body += chunk)));
        respond(request, response);
      });
      await once(server.listen(0, "127.0.0.1"), "listening");
      onTestFinished(() => server.close().closeAllConnections());
      const { port } = server.address() as AddressInfo;
      const host = `127.0.0.1:${port}`;
      return { server, port, host, url: `https://${host}`, requests, certificate: identity.cert };
    },
  };
}
