const ATTEMPTS = 5;

/** The disk changed while a sandbox was being built. Its program has not run. */
export class SandboxOutdated extends Error {
  constructor(path: string) {
    super(`The program did not run, because ${path.toWellFormed()} changed while its sandbox was starting. Try again.`);
  }
}

/** Tries again for as long as the disk keeps changing, within reason. */
export async function retryingOutdated<T>(attempt: () => Promise<T>): Promise<T> {
  for (let left = ATTEMPTS - 1; ; left--) {
    try {
      return await attempt();
    } catch (error) {
      if (left === 0 || !(error instanceof SandboxOutdated)) throw error;
    }
  }
}
