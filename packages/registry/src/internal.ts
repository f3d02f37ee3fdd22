export { login, logout } from "./checking/sign-in.ts";
