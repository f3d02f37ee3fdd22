/** Something the operator should know, with its place. Lines and columns count from 1. */
export interface Note {
  readonly level: "error" | "warning";
  /** Stable, for programs. */
  readonly code: string;
  /** Names the field and the fix. It may quote a manifest, so make control characters visible before printing. */
  readonly message: string;
  readonly set?: string;
  readonly tool?: string;
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
  /** For something that was thrown: its stack and its causes. */
  readonly detail?: string;
}

/** The keys and indexes that lead to a field, such as `["tools", 0, "argv"]`. */
export type FieldPath = readonly (string | number)[];

/** A note before it has been located. */
export interface Problem {
  /** `advice` is a warning that only validation shows. */
  readonly level: "error" | "warning" | "advice";
  readonly code: string;
  /** What is wrong and how to fix it. The field's name is put in front for you. */
  readonly message: string;
  /** The field at fault. One that is missing is located by its parent. */
  readonly at?: FieldPath;
  readonly tool?: string;
  /** For a fault in a file other than the manifest. */
  readonly location?: { readonly file: string; readonly line?: number; readonly column?: number };
}
