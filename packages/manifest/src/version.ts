/** The release of crystal-tools that this code belongs to. A test holds it equal to the CLI's `package.json`. */
export const VERSION = "0.3.0";
