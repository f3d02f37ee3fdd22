export { login, logout } from "./checking/sign-in.ts";
export { describeSet } from "./inventory/set-info.ts";
