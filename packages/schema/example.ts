import { checkSchema, readArguments } from "@crystal-tools/schema";
import { Validator } from "@crystal-tools/schema/validation";

const schema = {
  type: "object",
  properties: { limit: { type: "integer" }, dry: { type: "boolean" }, sort: { enum: ["new", "old"] } },
};
console.log(checkSchema(schema).length); // 0

const validator = new Validator(schema);
for (const sent of ['{"limit": "50", "sort": ""}', '{"dry": "yes"}']) {
  const read = readArguments(sent, false);
  const result = "invalid" in read ? read : await validator.validate(read);
  console.log("invalid" in result ? result.invalid : JSON.stringify(result.arguments));
  // {"limit":50}
  // The arguments do not fit the tool's schema:
  // - dry: must be boolean
}
