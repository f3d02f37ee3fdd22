const KEY = "crystal-tools inbox token";
const TIMEOUT_MS = 30_000;

/** `status` is 0 if the server was not reached. */
export class Failure extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** A cookie on loopback would reach every port. This storage belongs to one origin. */
export const stored = {
  get token(): string | null {
    return localStorage.getItem(KEY);
  },
  set token(token: string | null) {
    if (token === null) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, token);
  },
};

export async function request<Reply>(
  path: string,
  { method = "GET", body, token = stored.token }: { method?: string; body?: object; token?: string | null } = {},
): Promise<Reply> {
  const response = await fetch(`inbox/api/${path}`, {
    method,
    headers: { authorization: `Bearer ${encodeURIComponent(token ?? "")}`, "content-type": "application/json" },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
  // What is no JSON came from a proxy whose server is down.
  const reply = await response?.json().catch(() => undefined);
  if (!response || !reply) throw new Failure(0, "The server cannot be reached.");
  if (!response.ok) throw new Failure(response.status, reply.error?.message ?? reply.error);
  return reply;
}
