export { BothEnds } from "./bound/both-ends.ts";
export { type BoundOptions, boundOutput, TEXT_LIMIT } from "./bound/bound-output.ts";
export { withHeading } from "./bound/heading.ts";
export { type Base64Image, type ReadImageFile, readImages } from "./images/read.ts";
export { forModel, type ModelResult } from "./model/for-model.ts";
export { type Cuts, createRedactor, type Redactor } from "./secrets/redactor.ts";
