export const isWindows: boolean = process.platform === "win32";
export const isLinux: boolean = process.platform === "linux";

/** For an `error` event that changes nothing. Without a listener it would end the host. */
export function ignore(): void {}
