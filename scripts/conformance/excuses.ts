/** Why `scenario@revision`, or one `scenario:check`, does not apply. README.md lists them too. */
const EXCUSES: readonly (readonly [RegExp, string])[] = [
  [
    /^(resources-(?!list)|prompts-get-|completion-|input-required-result-non-tool)/,
    "there are no resources or prompts",
  ],
  [/^(logging-|tools-call-with-logging)/, "what tools log goes to the operator"],
  [/^tools-call-(audio|embedded-resource|mixed-content)/, "a result holds text, images and data only"],
  [/^(elicitation-|tools-call-(elicitation|sampling))/, "a tool cannot ask the client anything"],
  [/^input-required-result-(basic|capability|ignore|multi|request-state)/, "a tool cannot ask the client anything"],
  [/^server-stateless:.*(undeclared|missing)-capability/, "a tool cannot ask the client anything"],
  [/^(server-session-lifecycle|server-sse-polling)/, "the server stores no session"],
  [/^server-sse-multiple-streams@2025/, "the server stores no session"],
  [/^json-schema-2020-12/, "schemas are listed in the form that model providers accept"],
  [/^client\/(elicitation-|sep-2322-)/, "a server's own forms are not passed on"],
  [/^client\/(request-metadata|http-standard-headers)@/, "pin tries the older handshake first"],
  [/^client\/http-invalid-tool-headers@/, "a tool with a wrong x-mcp-header is still offered"],
  [/^client\/json-schema-2020-12-preservation@/, "it needs a client that sends a schema back"],
];

export function excuseFor(name: string): string | undefined {
  return EXCUSES.find(([pattern]) => pattern.test(name))?.[1];
}
