/** One everyday command. Its scripts can use `$secure`, `$plain`, `$database`, and `$python`, which is off PATH. */
export interface Row {
  readonly name: string;
  /** A file of `manifests/`. Without one, the tool has the sandbox and no permissions. */
  readonly manifest?: string;
  readonly files?: Readonly<Record<string, unknown>>;
  /** What the user has done in the workspace, outside the sandbox. */
  readonly before?: string;
  readonly run: string;
  /** It fails outside too. */
  readonly fails?: boolean;
  /** The tool lacks something, and its `[sandbox]` section must match this. */
  readonly lacks?: RegExp;
}

type Project = Pick<Row, "manifest" | "files" | "before">;

const REPOSITORY = "git init -q; git add -A; git commit -qm first";
const BRANCHES = `${REPOSITORY}; git switch -qc topic; echo b > b.txt; git add b.txt; git commit -qm b
git switch -q main; echo c > c.txt; git add c.txt; git commit -qm c`;
const git: Project = { manifest: "git", files: { "a.txt": "a\n" }, before: REPOSITORY };

const packageJson = {
  name: "app",
  version: "1.0.0",
  files: ["*.js"],
  scripts: { test: "node own.js" },
  dependencies: { acme: "1.0.0" },
};
const ownServer = `const server = require("http").createServer((_, reply) => reply.end("own")).listen(0, async () => {
  console.log(await (await fetch("http://localhost:" + server.address().port)).text()); process.exit(); });`;
const npm: Project = { manifest: "npm", files: { "package.json": packageJson, "own.js": ownServer } };
const pnpm: Project = { ...npm, manifest: "pnpm" };

const pyproject = '[project]\nname = "app"\nversion = "1.0"\nrequires-python = ">=3.9"\ndependencies = ["acme"]\n';
const IMPORT = "-c 'import acme; print(acme.NAME)'";
const uv: Project = { manifest: "uv", files: { "pyproject.toml": pyproject }, before: "uv venv -q --python $python" };
const pip: Project = { manifest: "pip", before: "$python -m venv .venv" };

const cargo: Project = {
  manifest: "cargo",
  files: {
    "Cargo.toml":
      '[package]\nname = "app"\nversion = "1.0.0"\nedition = "2021"\n[dependencies]\nacme = "1"\n[profile.dev]\nincremental = false\n',
    "src/main.rs":
      'fn main() { println!("{}", acme::NAME); }\n#[test] fn named() { assert!(!acme::NAME.is_empty()); }\n',
  },
};
const make: Project = {
  manifest: "make",
  files: {
    Makefile: "app: main.o name.o\n\tgcc -o $@ $^\ninstall: app\n\tcp app $(DEST)\n",
    "main.c": "#include <stdio.h>\nextern char name[];\nint main(void) { puts(name); }\n",
    "name.c": 'char name[] = "made";\n',
  },
};
const java: Project = {
  manifest: "http",
  files: {
    "Get.java": `import java.net.URI; import java.net.http.*;
class Get { public static void main(String[] words) throws Exception {
  var request = HttpRequest.newBuilder(URI.create(words[0])).build();
  System.out.print(HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString()).body()); } }`,
  },
};
const sqlite: Project = {
  manifest: "sqlite",
  before: "sqlite3 shop.db 'create table t(n); insert into t values (1), (2)'",
};

export const ROWS: readonly Row[] = [
  { ...git, name: "git status, log and an alias", run: "echo b >> a.txt; git status -s; git diff; git last" },
  {
    ...git,
    name: "git commit, with global ignores",
    run: "echo b > b.txt; echo x > my.token; git add -A; git commit -m second",
  },
  {
    ...git,
    name: "git commit, stopped by a global hook",
    run: "echo DO-NOT-COMMIT >> a.txt; git commit -am second",
    fails: true,
  },
  {
    ...git,
    name: "git stash",
    run: "echo b >> a.txt; echo c > c.txt; git stash -u; ls; git stash pop -q; git status -s",
  },
  { ...git, name: "git switch", before: BRANCHES, run: "git switch topic; ls; git switch -" },
  {
    ...git,
    name: "git commit, with hooks turned off",
    before: `${REPOSITORY}; git config --global core.hooksPath /dev/null`,
    run: "echo DO-NOT-COMMIT >> a.txt; git commit -am second",
  },
  {
    ...git,
    name: "git mv, out of a folder with a .env",
    files: { "api/a.txt": "a\n", "api/.env": "KEY=made-up\n" },
    run: "git mv api/a.txt a.txt",
    lacks: /use mv/,
  },
  { ...git, name: "git rebase", before: BRANCHES, run: "git rebase -q main topic; git log --format='%h %s'" },
  { ...git, name: "git merge", before: BRANCHES, run: "git merge --no-edit topic" },
  {
    ...git,
    name: "git worktree",
    run: "git worktree add -q -b side side; cd side; echo b >> a.txt; git commit -am side",
  },
  {
    ...git,
    name: "git commit, in a worktree",
    before:
      "git init -q ../main; git -C ../main commit -q --allow-empty -m first; git -C ../main worktree add -q ../new; mv ../new/.git .; git worktree repair",
    run: "git add -A; git commit -m second",
  },
  {
    ...git,
    name: "git with LFS",
    before: `echo '*.bin filter=lfs -text' > .gitattributes; ${REPOSITORY}; git lfs install`,
    run: "seq 999 > big.bin; git add -A; git commit -qm big; git show HEAD:big.bin; rm big.bin; git checkout -q .; wc -l big.bin",
  },
  { ...git, name: "git fetch", run: "git fetch -q $secure/acme.git main:acme; git log --format=%s acme" },
  {
    ...git,
    name: "git commit, with no right to .git",
    manifest: undefined,
    run: "git commit --allow-empty -m second",
    lacks: /add "\.git" to permissions\.write/,
  },
  {
    ...git,
    name: "git commit, signed",
    before: `${REPOSITORY}; mkdir ~/.ssh; ssh-keygen -qt ed25519 -N '' -f ~/.ssh/key
git config --global gpg.format ssh; git config --global user.signingKey ~/.ssh/key; git config --global commit.gpgSign true`,
    run: "git commit --allow-empty -m second",
    lacks: /set to sign/,
  },

  { ...npm, name: "npm install", run: "npm install; node_modules/.bin/acme" },
  { ...npm, name: "npm ci", before: "npm install --package-lock-only", run: "npm ci; npm ls" },
  { manifest: "npx", name: "npx", run: "npx --yes acme" },
  { ...npm, name: "npm test, with a server of its own", run: "npm test" },
  { ...npm, name: "npm pack", run: "npm pack --silent" },
  {
    ...npm,
    name: "npm install, with no network",
    manifest: undefined,
    run: "npm install --fetch-retries 0 --registry $secure/npm/",
    lacks: /no network/,
  },
  { ...pnpm, name: "pnpm install", run: "pnpm install --reporter silent; pnpm exec acme" },
  { ...pnpm, name: "pnpm run, after an install outside", before: "pnpm install", run: "pnpm test" },
  {
    ...pnpm,
    name: "pnpm remove, after an install outside",
    before: "pnpm install",
    run: "pnpm remove acme --reporter silent",
  },

  { ...uv, name: "uv run", run: `uv run python ${IMPORT}` },
  {
    ...uv,
    name: "uv run, after a sync outside",
    manifest: undefined,
    before: `${uv.before}; uv sync -q`,
    run: `uv run --frozen python ${IMPORT}`,
  },
  { ...uv, name: "uv lock", run: "uv lock; uv tree" },
  { ...uv, name: "uv pip install", run: `uv pip install acme; .venv/bin/python ${IMPORT}` },
  { ...pip, name: "pip install", run: `.venv/bin/pip install -q acme; .venv/bin/python ${IMPORT}` },
  {
    ...pip,
    name: "pip install, into a new venv",
    before: "",
    run: "python3 -m venv .venv; .venv/bin/pip install -q acme; .venv/bin/pip freeze",
  },
  {
    ...pip,
    name: "pip install, from a host that is not listed",
    run: ".venv/bin/pip install acme -i $plain/simple/",
    lacks: /refused to connect to localhost:\d+/,
  },

  { ...cargo, name: "cargo run", run: "cargo run" },
  { ...cargo, name: "cargo test", run: "cargo test -q" },
  { ...make, name: "make and gcc", run: "make -s -j2; ./app" },
  {
    ...make,
    name: "make, with an error in the source",
    before: "echo 'int broken(' >> name.c",
    run: "make",
    fails: true,
  },
  {
    ...make,
    name: "make install, beyond the workspace",
    run: "make -s install DEST=$(dirname $PWD)/../notes/",
    lacks: /notes.*permissions\.write/,
  },
  {
    ...java,
    name: "javac and jar",
    manifest: undefined,
    run: "javac Get.java; jar cf $TMPDIR/get.jar Get.class; jar tf $TMPDIR/get.jar",
  },
  { ...java, name: "java, with a request", run: "java Get.java $plain/hello.txt" },

  {
    manifest: "http",
    name: "curl, with the company's certificate",
    run: "curl -fsS $secure/hello.txt -o hello.txt; cat hello.txt",
  },
  { manifest: "http", name: "curl, for a page that is missing", run: "curl -fsS $plain/missing", fails: true },
  {
    name: "cat, of a file in the user's folder",
    run: "cat ~/notes/plans.txt",
    lacks: /~\/notes\/plans\.txt.*permissions\.read/,
  },
  { ...sqlite, name: "sqlite3 select", run: "sqlite3 shop.db 'select sum(n) from t'" },
  {
    ...sqlite,
    name: "sqlite3 insert",
    manifest: undefined,
    run: "sqlite3 shop.db 'insert into t values (3); select count(*) from t'",
  },
  {
    ...sqlite,
    name: "sqlite3 insert, in a readOnly tool",
    run: "sqlite3 shop.db 'insert into t values (3)'",
    lacks: /"readOnly"/,
  },
  { manifest: "psql", name: "psql select", run: "psql -w $database -c 'select current_user'" },
  {
    manifest: "psql",
    name: "psql copy",
    run: "psql -w $database -c '\\copy (select generate_series(1, 200000)) to rows.csv'",
  },
  { manifest: "http", name: "psql, with only the proxy", run: "psql -w $database -c 'select 1'", lacks: /tcp:\/\// },
];
