export { type StoredToken, type TokenHolder, Tokens } from "./tokens.ts";
