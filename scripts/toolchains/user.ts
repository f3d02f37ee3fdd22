import { mkdirSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { ROOT } from "../repo/workspace.ts";
import { filesUnder, writeFiles } from "./files.ts";
import { prefixOf } from "./install.ts";
import type { Row } from "./rows.ts";
import { PASSWORD, type Servers } from "./servers.ts";

const PATIENCE_SECONDS = 240;
const DATE = "2020-01-01T00:00:00Z";

export interface Outcome {
  readonly ok: boolean;
  readonly output: string;
  /** The `[sandbox]` section, or nothing. */
  readonly section: string;
  readonly before: ReadonlyMap<string, string>;
  readonly after: ReadonlyMap<string, string>;
}

/** Someone who has worked at a company for a while: with its certificate, its registries, and settings for each tool. */
export class User {
  readonly home: string;
  readonly #workspace: string;
  readonly #servers: Servers;
  readonly #env: Record<string, string>;

  constructor(folder: string, servers: Servers) {
    this.home = path.join(folder, "ada");
    this.#workspace = path.join(this.home, "work/app");
    this.#servers = servers;
    const bin = path.join(folder, "programs");
    mkdirSync(bin);
    symlinkSync(realpathSync(path.join(ROOT, ".toolchain/bin/pnpm")), path.join(bin, "pnpm"));
    const folders = [
      bin,
      path.dirname(process.execPath),
      ...(["uv", "rust"] as const).map((name) => `${prefixOf(name)}/bin`),
    ];
    const certificate = path.join(this.home, "company/ca.pem");
    const trusting = ["SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "GIT_SSL_CAINFO"];
    this.#env = {
      ...Object.fromEntries(trusting.map((name) => [name, certificate])),
      HOME: this.home,
      PATH: [...folders, "/usr/bin", "/bin"].join(":"),
      LANG: "C.UTF-8",
      TMPDIR: folder,
    };
  }

  /** Runs a row as a tool with these keys in its manifest. Each run starts afresh, at the same paths. */
  async run(row: Row, keys: object): Promise<Outcome> {
    const { secure, plain, database } = this.#servers;
    const given = `export GIT_AUTHOR_DATE=${DATE} GIT_COMMITTER_DATE=${DATE}
secure=https://${secure} plain=http://${plain} database=postgres://ada@${database}/postgres python=${prefixOf("python")}/bin/python3`;
    const manifest = {
      runner: "exec",
      description: row.name,
      schema: { type: "object" },
      timeoutSeconds: PATIENCE_SECONDS,
    };
    rmSync(this.home, { recursive: true, force: true });
    writeFiles(this.home, {
      ...this.#settings(),
      ".crystal/tools/row/tools.json": {
        ...manifest,
        command: ["sh", "-ec", `${given}\n${row.run}`],
        stdin: false,
        ...keys,
      },
    });
    writeFiles(this.#workspace, { ".env": "KEY=made-up\n", ...row.files });
    await this.#start("sh", ["-ec", `${given}\n${row.before ?? ""}`]);

    const before = filesUnder(this.#workspace);
    const call = [path.join(ROOT, "apps/cli/bin/crystal-tools.js"), "call", "row", "--yes", "--format", "json"];
    const { stdout, stderr } = await this.#start("node", call).catch(
      (failure: { stdout: string; stderr: string }) => failure,
    );
    if (!stdout.startsWith("{")) throw new Error(`The call of "${row.name}" gave no result: ${stderr}`);
    const { status, text } = JSON.parse(stdout) as { status: string; text: string };
    const [output = "", section = ""] = text.split(/^\[sandbox\]\n/m);
    const after = filesUnder(this.#workspace);
    if (after.has(".git/HEAD")) {
      after.set("what git has staged", (await this.#start("git", ["ls-files", "--stage"])).stdout);
    }
    return { ok: status === "success", output, section, before, after };
  }

  #start(program: string, args: readonly string[]) {
    return execa(program, args, { cwd: this.#workspace, env: this.#env, extendEnv: false, stdin: "ignore" });
  }

  #settings(): Record<string, string> {
    const { secure, database, authority } = this.#servers;
    const caches = [".npm", ".cache/pip", ".cache/uv", ".cache/pnpm", ".local/share/pnpm/store", ".cargo/registry"];
    return {
      ...Object.fromEntries(caches.map((folder) => [`${folder}/.keep`, ""])),
      "company/ca.pem": authority,
      "notes/plans.txt": "private\n",
      ".gitconfig": `[user]\nname = Ada\nemail = ada@example.com\n[init]\ndefaultBranch = main\n[include]\npath = .config/git/work
[filter "lfs"]\nclean = git-lfs clean -- %f\nsmudge = git-lfs smudge -- %f\nprocess = git-lfs filter-process\nrequired = true\n`,
      ".config/git/work":
        "[core]\nhooksPath = ~/.config/git/hooks\n[alias]\nlast = log -1 --format=%s\n[credential]\nhelper = store\n",
      ".config/git/ignore": "*.token\n.env\n.crystal\n",
      ".config/git/hooks/pre-commit": "#!/bin/sh\n! git diff --cached | grep DO-NOT-COMMIT\n",
      ".npmrc": `registry=https://${secure}/npm/\naudit=false\nfund=false\nupdate-notifier=false\nfetch-retries=0\n`,
      ".config/pip/pip.conf": `[global]\nindex-url = https://${secure}/simple/\ndisable-pip-version-check = true\nretries = 1\n`,
      ".config/uv/uv.toml": `index-url = "https://${secure}/simple/"\npython-downloads = "never"\n`,
      ".cargo/config.toml": `[source.crates-io]\nreplace-with = "company"\n[source.company]\nregistry = "sparse+https://${secure}/cargo/"
[http]\ncainfo = "${this.#env.SSL_CERT_FILE}"\n[net]\nretry = 0\n[target.'cfg(unix)']\nlinker = "gcc"\n`,
      ".pgpass": `${database}:*:ada:${PASSWORD}\n`,
    };
  }
}
