/** The caller's name on a server that asks for no token. */
export const ANONYMOUS = "anonymous";
