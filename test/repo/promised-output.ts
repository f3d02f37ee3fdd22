/** What an example says that it prints: a closing `// Prints:` block, or the comments at and under each `console.log`. */
export function promisedOutput(code: string): string[] {
  const [, block] = code.split("\n// Prints:\n");
  const comments =
    block ??
    [...code.matchAll(/console\.log\(.*\);( \/\/.*)?((?:\n *\/\/.*)*)/g)]
      .map(([, at = "", under]) => at + under)
      .join("\n");
  return comments.split("\n").flatMap((line) => (line.trim() ? line.replace(/^ *\/\/ ?/, "") : []));
}
