import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { entryPoints, isInternal, libraries, ROOT } from "./workspace.ts";

const entries = libraries.flatMap((library) =>
  entryPoints(library).map(({ specifier, name }) => ({
    specifier,
    projectFolder: path.join(ROOT, library.folder),
    types: path.join(ROOT, library.folder, `dist/${name}.d.ts`),
    typesAsInstalled: path.join(ROOT, "node_modules", library.manifest.name, `dist/${name}.d.ts`),
    report: `${library.folder}/api/${name}.api.md`,
  })),
);

/**
 * What a public entry passes on from an internal one is promised, so its report spells that out. The registry passes on
 * some of the same types as the host, and api-extractor cannot have them both ways.
 */
const isSpelledOut = (specifier: string) => isInternal(specifier) || specifier === "@crystal-tools/registry";

const compilerOptions = {
  module: "nodenext",
  target: "esnext",
  types: ["node"],
  skipLibCheck: true,
  // In the checkout our packages resolve to their source, which api-extractor refuses.
  paths: Object.fromEntries(
    entries.map(({ specifier, types, typesAsInstalled }) => [
      specifier,
      [isSpelledOut(specifier) ? types : typesAsInstalled],
    ]),
  ),
};

function configFor({ projectFolder, types }: (typeof entries)[number], scratch: string): ExtractorConfig {
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: path.join(projectFolder, "package.json"),
    configObject: {
      projectFolder,
      mainEntryPointFilePath: types,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: entries.map((entry) => entry.types) } },
      apiReport: {
        enabled: true,
        reportFileName: "entry",
        reportFolder: scratch,
        reportTempFolder: scratch,
        // A type that an export mentions is promised too, exported or not.
        includeForgottenExports: true,
      },
    },
  });
}

/** The report on each entry point's built types, by the path at which it is kept. */
export function apiReports(): Map<string, string> {
  const scratch = mkdtempSync(path.join(tmpdir(), "crystal-api-"));
  const reports = new Map<string, string>();
  let compilerState: CompilerState | undefined;
  try {
    for (const entry of entries.filter(({ specifier }) => !isInternal(specifier))) {
      const config = configFor(entry, scratch);
      compilerState ??= CompilerState.create(config);
      Extractor.invoke(config, { compilerState, localBuild: true, messageCallback: (note) => (note.handled = true) });
      reports.set(entry.report, readFileSync(path.join(scratch, "entry.api.md"), "utf8"));
    }
    return reports;
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
