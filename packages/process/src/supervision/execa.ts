let loading: Promise<typeof import("execa").execa> | undefined;

/** Loaded on first use, so that listing tools never pays for it. */
export function loadExeca(): Promise<typeof import("execa").execa> {
  return (loading ??= import("execa").then(({ execa }) => execa));
}
