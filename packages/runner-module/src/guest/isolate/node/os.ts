import { ask } from "../host.ts";

interface Facts {
  readonly type: string;
  readonly endianness: string;
  readonly constants: object;
  /** The set's limit, in bytes. */
  readonly memory: number;
}

/** The kind of system is real. All that would identify the machine or its user is the same everywhere. */
export function createOs(): object {
  const { type, endianness, constants, memory } = ask<Facts>("os");
  const { platform, arch } = process;
  const answers = {
    type,
    endianness,
    platform,
    arch,
    hostname: "localhost",
    release: "0.0.0",
    version: "",
    homedir: "/nonexistent",
    tmpdir: "/tmp",
    totalmem: memory,
    freemem: memory,
    availableParallelism: 1,
  };
  return {
    ...Object.fromEntries(Object.entries(answers).map(([name, answer]) => [name, () => answer])),
    cpus: () => [{ model: "", speed: 0, times: { user: 0, nice: 0, sys: 0, idle: 0, irq: 0 } }],
    loadavg: () => [0, 0, 0],
    networkInterfaces: () => ({}),
    uptime: () => process.uptime(),
    userInfo: () => ({ uid: -1, gid: -1, username: "", homedir: answers.homedir, shell: null }),
    constants,
    devNull: "/dev/null",
    EOL: platform === "win32" ? "\r\n" : "\n",
  };
}
