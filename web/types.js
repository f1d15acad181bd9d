/** Reads the OpenAPI schema from standard input, and writes its types to a file or prints them. */
import { writeFileSync } from "node:fs";
import process from "node:process";
import { json } from "node:stream/consumers";
import openapiTS, { astToString, COMMENT_HEADER } from "openapi-typescript";

const schema = await json(process.stdin);
// Types vanish in the build, and the forms need the rule options as values.
const options = Object.entries(schema.components.schemas.Options.properties).map(([name, option]) => {
  const others = (option.enum ?? [true, false]).filter((value) => value !== option.default);
  return `    ${name}: ${JSON.stringify([option.default, ...others])},\n`;
});
const text = `${COMMENT_HEADER}${astToString(await openapiTS(schema))}
/** Each rule option's values, the default first. */
export const OPTION_VALUES = {\n${options.join("")}} as const;
`;
if (process.argv[2]) writeFileSync(process.argv[2], text);
else process.stdout.write(text);
