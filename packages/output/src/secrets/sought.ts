import { unescape } from "node:querystring";

/** A shorter value is too like ordinary text: an API version of `2` must not take every 2 out of a result. */
const MIN_LENGTH = 6;

/** The texts to hide, given the values of secret variables. */
export function soughtIn(values: Iterable<string>): string[] {
  // A server trims a header, and so may echo less than it was sent.
  const trimmed = Array.from(values, (value) => value.trim());
  const texts = trimmed.flatMap((value) => [value, ...urlParts(value).flatMap((part) => [part, unescape(part)])]);
  // A program's progress is passed on a line at a time, and `head` or `grep` can print a part of a key.
  const lines = trimmed.flatMap((value) => value.split(/[\r\n]+/).map((line) => line.trim()));
  return [...new Set([...texts, ...lines])].filter((text) => text.length >= MIN_LENGTH);
}

/** A web server is sent the parts of a URL separately, and may echo any one of them. */
function urlParts(value: string): string[] {
  const url = URL.parse(value);
  if (!url) return [];
  const { protocol, username, password, pathname, search } = url;
  const login = password === "" ? [username] : [password, `${username}:${password}`];
  // In the URL of a database, the user and the path are ordinary words, such as the name of the project.
  if (protocol !== "http:" && protocol !== "https:") return login;
  return [...login, username, pathname, pathname.slice(1), search.slice(1), ...url.searchParams.values()];
}
