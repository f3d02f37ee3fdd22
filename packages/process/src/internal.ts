export { INSTALLED_MARK } from "./command/resolver.ts";
