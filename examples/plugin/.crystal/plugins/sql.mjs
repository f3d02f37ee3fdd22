/** Runs sets whose tools are SQL queries, on a database that the model names. */
export default ({ runProcess }) => ({
  apiVersion: 1,
  kind: "sql",

  plan({ fields: { tools }, directory, report }) {
    if (!Array.isArray(tools) || tools.some((tool) => typeof tool?.query !== "string")) {
      report({ level: "error", code: "no-query", message: 'Give each tool a "query".', at: ["tools"] });
      return undefined;
    }
    const toolOf = ({ name, description, query }) => ({
      definition: {
        name,
        description,
        schema: { type: "object", properties: { database: { type: "string" } }, required: ["database"] },
      },
      pathArguments: ["database"],
      invoke: ({ database }, context) =>
        runProcess({ program: "sqlite3", args: ["-json", database], stdin: query, directory }, context),
    });
    return {
      tools: tools.map(({ name }) => ({ name })),
      summary: tools.map(({ name, query }) => `${name} runs ${query}`),
      open: () => ({ tools: tools.map(toolOf) }),
    };
  },
});
