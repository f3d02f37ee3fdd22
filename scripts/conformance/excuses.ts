/** Why a scenario, or one check written as `scenario:check`, does not apply. docs/shared-server.md has this table. */
const EXCUSES: readonly (readonly [RegExp, string])[] = [];

export function excuseFor(name: string): string | undefined {
  return EXCUSES.find(([pattern]) => pattern.test(name))?.[1];
}
