import { getCACertificates } from "node:tls";
import { readBounded } from "@crystal-tools/files";
import { TemporaryFiles } from "../../supervision/temporary-files.ts";
import type { Launch } from "../program.ts";
import { FILE_VARIABLES } from "../view/certificates.ts";
import { authority } from "./authority.ts";

const CERTIFICATE = /-----BEGIN ((?:TRUSTED )?CERTIFICATE)-----[^-]*-----END \1-----/g;
const MOST_BYTES = 16 * 2 ** 20;

/** Has a program trust the proxy's authority beside the user's own, through one file that every variable names. */
export async function trustingProxy(launch: Launch, cleanup: DisposableStack): Promise<Launch> {
  const { baseEnv } = launch;
  const named = new Set(FILE_VARIABLES.flatMap((name) => baseEnv[name] || []));
  const certificates = new Set([
    (await authority()).certificate,
    ...[...named].flatMap(certificatesIn),
    // Where a variable is unset, its readers trust the system's roots.
    ...(FILE_VARIABLES.every((name) => baseEnv[name]) ? [] : systemRoots()),
  ]);
  const files = cleanup.use(new TemporaryFiles());
  const bundle = files.file(`${[...certificates].join("\n")}\n`);
  // Built with GnuTLS, as on Debian, wget reads none of the variables. The user's own `.wgetrc` still counts.
  const wgetrc = files.file(`ca_certificate = ${bundle}\n`);
  return {
    ...launch,
    env: { ...Object.fromEntries(FILE_VARIABLES.map((name) => [name, bundle])), SYSTEM_WGETRC: wgetrc, ...launch.env },
    ownFiles: [...(launch.ownFiles ?? []), bundle, wgetrc],
  };
}

/** Only those, since the same file may hold a key. */
function certificatesIn(file: string): string[] {
  const read = readBounded(file, MOST_BYTES);
  return (read.kind === "content" && read.content.toString().match(CERTIFICATE)) || [];
}

function systemRoots(): string[] {
  const system = getCACertificates("system");
  return (system.length > 0 ? system : getCACertificates("bundled")).map((certificate) => certificate.trim());
}
