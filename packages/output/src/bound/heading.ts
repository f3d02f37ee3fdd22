import type { ToolOutput } from "@crystal-tools/contract/runner";

/** Puts a line such as `exit 1` above the text, and moves the text's gap along with it. */
export function withHeading(heading: string, output: ToolOutput): ToolOutput {
  const text = output.text ? `${heading}\n${output.text}` : heading;
  const gap = output.gaps?.text;
  if (!gap) return { ...output, text };
  return { ...output, text, gaps: { ...output.gaps, text: { ...gap, at: gap.at + heading.length + 1 } } };
}
