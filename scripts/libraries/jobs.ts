/** A small, real piece of work with a library. */
export interface Job {
  readonly name: string;
  readonly packages: readonly string[];
  readonly imports: string;
  /** The body of an async function. `server` is the address of the loopback server, and files are the workspace's. */
  readonly code: string;
  readonly expected: string;
}

const FS = `import fs from "node:fs";`;
const ARTICLE = `new Readability(document).parse().textContent.includes("Kettles boil water")`;

export const JOBS: readonly Job[] = [
  {
    name: "@octokit/rest",
    packages: ["@octokit/rest@22"],
    imports: `import { Octokit } from "@octokit/rest";`,
    code: `return (await new Octokit({ baseUrl: server }).issues.create({ owner: "a", repo: "b", title: "Leak" })).data.body.title;`,
    expected: "Leak",
  },
  {
    name: "ky",
    packages: ["ky@2"],
    imports: `import ky from "ky";`,
    code: `return (await ky.post(server, { json: { word: "tea" } }).json()).body.word;`,
    expected: "tea",
  },
  {
    name: "axios",
    packages: ["axios@1"],
    imports: `import axios from "axios";`,
    code: `return (await axios.post(server, { word: "tea" })).data.body.word;`,
    expected: "tea",
  },
  {
    name: "xlsx",
    packages: ["xlsx@0.18"],
    imports: `${FS} import * as XLSX from "xlsx";`,
    code: `const book = XLSX.utils.book_new();
      XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet([["tea", 3]]), "Stock");
      fs.writeFileSync("stock.xlsx", XLSX.write(book, { type: "buffer" }));
      return XLSX.utils.sheet_to_csv(XLSX.read(fs.readFileSync("stock.xlsx")).Sheets.Stock);`,
    expected: "tea,3",
  },
  {
    name: "fflate",
    packages: ["fflate@0.8"],
    imports: `${FS} import { strFromU8, unzipSync, zipSync } from "fflate";`,
    code: `return strFromU8(unzipSync(zipSync({ "a.ts": fs.readFileSync("src/a.ts") }))["a.ts"]).slice(0, 15);`,
    expected: "export function",
  },
  {
    name: "jszip",
    packages: ["jszip@3"],
    imports: `import JSZip from "jszip";`,
    code: `const bytes = await new JSZip().file("a.txt", "tea").generateAsync({ type: "uint8array", compression: "DEFLATE" });
      return (await JSZip.loadAsync(bytes)).file("a.txt").async("string");`,
    expected: "tea",
  },
  {
    name: "readability with linkedom",
    packages: ["@mozilla/readability@0.6", "linkedom@0.18"],
    imports: `${FS} import { Readability } from "@mozilla/readability"; import { parseHTML } from "linkedom";`,
    code: `const { document } = parseHTML(fs.readFileSync("page.html", "utf8")); return ${ARTICLE};`,
    expected: "true",
  },
  {
    name: "typescript",
    packages: ["typescript@5"],
    imports: `${FS} import ts from "typescript";`,
    code: `return ts.transpileModule(fs.readFileSync("src/a.ts", "utf8"), {}).outputText.includes("function boil(litres)");`,
    expected: "true",
  },
  {
    name: "ts-morph",
    packages: ["ts-morph@28"],
    imports: `import { Project } from "ts-morph";`,
    code: `return new Project().addSourceFilesAtPaths("src/*.ts")[0].getFunctions()[0].getReturnType().getText();`,
    expected: "number",
  },
  {
    name: "fast-glob",
    packages: ["fast-glob@3"],
    imports: `import glob from "fast-glob";`,
    code: `return (await glob("src/**/*.ts")).sort();`,
    expected: "src/a.ts,src/deep/b.ts",
  },
  {
    name: "tinyglobby",
    packages: ["tinyglobby@0.2"],
    imports: `import { glob } from "tinyglobby";`,
    code: `return (await glob("src/**/*.ts")).sort();`,
    expected: "src/a.ts,src/deep/b.ts",
  },
  {
    name: "node:zlib",
    packages: [],
    imports: `${FS} import { gunzipSync } from "node:zlib";`,
    code: `return gunzipSync(fs.readFileSync("notes.gz"));`,
    expected: "tea",
  },
  {
    name: "unpdf",
    packages: ["unpdf@3"],
    imports: `${FS} import { extractText } from "unpdf";`,
    code: `return (await extractText(new Uint8Array(fs.readFileSync("menu.pdf")), { mergePages: true })).text.trim();`,
    expected: "Green tea",
  },
  {
    name: "turndown",
    packages: ["turndown@7"],
    imports: `import Turndown from "turndown";`,
    code: `return new Turndown().turndown("<p>Green <b>tea</b></p>");`,
    expected: "Green **tea**",
  },
  {
    name: "jimp",
    packages: ["jimp@2"],
    imports: `import { Jimp } from "jimp";`,
    code: `await new Jimp({ width: 8, height: 8, color: 0xff0000ff }).write("red.png");
      return (await Jimp.read("red.png")).resize({ w: 4 }).height;`,
    expected: "4",
  },
  {
    name: "prettier",
    packages: ["prettier@3"],
    imports: `import { format } from "prettier";`,
    code: `return (await format("const a={b:1}", { parser: "typescript" })).trim();`,
    expected: "const a = { b: 1 };",
  },
  {
    name: "exceljs",
    packages: ["exceljs@4"],
    imports: `import ExcelJS from "exceljs";`,
    code: `const book = new ExcelJS.Workbook();
      book.addWorksheet("Stock").addRow(["tea", 3]);
      await book.xlsx.writeFile("stock.xlsx");
      return (await new ExcelJS.Workbook().xlsx.readFile("stock.xlsx")).worksheets[0].getCell("A1").value;`,
    expected: "tea",
  },
  {
    name: "sql.js",
    packages: ["sql.js@1"],
    imports: `import start from "sql.js";`,
    code: `return new (await start()).Database().exec("select 6 * 7")[0].values;`,
    expected: "42",
  },
  {
    name: "readability with jsdom",
    packages: ["@mozilla/readability@0.6", "jsdom@31"],
    imports: `${FS} import { Readability } from "@mozilla/readability"; import { JSDOM } from "jsdom";`,
    code: `const { document } = new JSDOM(fs.readFileSync("page.html", "utf8")).window; return ${ARTICLE};`,
    expected: "true",
  },
  {
    name: "node:sqlite",
    packages: [],
    imports: `import { DatabaseSync } from "node:sqlite";`,
    code: `const database = new DatabaseSync("stock.db");
      database.exec("create table if not exists stock as select 42 as count");
      return database.prepare("select count from stock").get().count;`,
    expected: "42",
  },
  {
    name: "git by execFile",
    packages: [],
    imports: `import { execFile } from "node:child_process"; import { promisify } from "node:util";`,
    code: `return (await promisify(execFile)("git", ["log", "--format=%s"])).stdout.trim();`,
    expected: "Add the kettle",
  },
  {
    name: "simple-git",
    packages: ["simple-git@4"],
    imports: `import { simpleGit } from "simple-git";`,
    code: `return (await simpleGit().log()).latest.message;`,
    expected: "Add the kettle",
  },
  {
    name: "pdf-parse",
    packages: ["pdf-parse@2"],
    imports: `${FS} import { PDFParse } from "pdf-parse";`,
    code: `return (await new PDFParse({ data: fs.readFileSync("menu.pdf") }).getText()).pages[0].text.trim();`,
    expected: "Green tea",
  },
];
