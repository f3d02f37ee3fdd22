export { importOpenApi, type OpenApiImport, type OpenApiOptions } from "./import.ts";
