import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

const PARAGRAPH = `<p>${"Kettles boil water, and most of them switch themselves off afterwards. ".repeat(10)}</p>`;

const FILES = {
  "src/a.ts": "export function boil(litres: number) {\n  return litres * 90;\n}\n",
  "src/deep/b.ts": "export {};\n",
  "page.html": `<html><head><title>Kettles</title></head><body><nav>Home</nav><article>${PARAGRAPH}</article></body></html>`,
  "notes.gz": gzipSync("tea"),
  "menu.pdf": pdfSaying("Green tea"),
};

/** Makes the folder anew, as a git repository with the files that the jobs read. */
export function createWorkspace(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  for (const [name, content] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "Add the kettle"]]) {
    execFileSync("git", args, { cwd: folder, env: { PATH: process.env.PATH }, stdio: "pipe" });
  }
}

function pdfSaying(words: string): string {
  const content = `BT /F1 12 Tf 20 50 Td (${words}) Tj ET`;
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
    "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 200 100] /Contents 4 0 R /Resources << /Font << /F1 5 0 R >> >> >>",
    `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
  ];
  let body = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(body.length).padStart(10, "0")} 00000 n \n`;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  return `${body}${table}trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF\n`;
}
