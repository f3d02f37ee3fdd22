import { BlockList, isIP } from "node:net";
import { addressOf } from "./address.ts";

/** Whether the value of `NO_PROXY` covers `url`. No name is looked up, so a range covers only a literal address. */
export function isExempt(url: URL, noProxy: string): boolean {
  const { host, port } = addressOf(url);
  const entries = noProxy.toLowerCase().match(/[^,\s]+/g) ?? [];
  return entries.some((entry) => {
    // The colons of a bare IPv6 address announce no port.
    const [, pattern = entry, onlyPort] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
    if (onlyPort !== undefined && Number(onlyPort) !== port) return false;
    return pattern === "*" || (isIP(host) ? isInRange(host, pattern) : isInDomain(host, pattern));
  });
}

function isInRange(address: string, pattern: string): boolean {
  const [, start = "", bits] = /^\[?(.*?)\]?(?:\/(\d+))?$/.exec(pattern) ?? [];
  const width = isIP(start) === 4 ? 32 : 128;
  if (!isIP(start) || Number(bits) > width) return false;
  const range = new BlockList();
  range.addSubnet(start, Number(bits ?? width), familyOf(start));
  return range.check(address, familyOf(address));
}

const familyOf = (address: string): "ipv4" | "ipv6" => (isIP(address) === 4 ? "ipv4" : "ipv6");

/** `*.example.com` is the subdomains alone. `example.com` and `.example.com` are the domain too. */
function isInDomain(host: string, pattern: string): boolean {
  const name = host.replace(/\.$/, "");
  const domain = pattern.replace(/^\*?\.|\.$/g, "");
  return name.endsWith(`.${domain}`) || (name === domain && !pattern.startsWith("*"));
}
