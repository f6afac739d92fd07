/** Who can open an address: only the machine that serves it, only its own network, or anyone. */
export type AddressScope = 'machine' | 'network' | 'world';

/** Endings that public DNS never serves (RFC 6762, RFC 8375, ICANN's `.internal`), and those that routers hand out. */
const LOCAL_NAMES = /\.(local|internal|home\.arpa|lan|home|corp|localdomain|test)$/;

function scopeOfV4([first, second = 0]: readonly number[]): AddressScope {
  if (first === 127 || first === 0) return 'machine';
  const isPrivate = first === 10 || (first === 172 && second >> 4 === 1) || (first === 192 && second === 168);
  const isLinkLocal = first === 169 && second === 254;
  // 100.64.0.0/10 is for carriers' NAT, and is what Tailscale uses.
  const isShared = first === 100 && second >> 6 === 1;
  return isPrivate || isLinkLocal || isShared ? 'network' : 'world';
}

/** The address is as `URL` writes it: in lower case, in hexadecimal throughout, and as short as can be. */
function scopeOfV6(address: string): AddressScope {
  if (address === '::1' || address === '::') return 'machine';
  const mapped = /^::ffff:(\w+):\w+$/.exec(address)?.[1];
  if (mapped) {
    const high = Number.parseInt(mapped, 16);
    return scopeOfV4([high >> 8, high & 255]);
  }
  // Unique local is fc00::/7, link-local fe80::/10, and the old site-local fec0::/10.
  return /^(f[cd]\w|fe[89a-f])\w:/.test(address) ? 'network' : 'world';
}

/** Judges by the address alone, and sends nothing. */
export function scopeOf(url: string): AddressScope {
  const host = new URL(url).hostname.replace(/\.$/, '');
  if (host.startsWith('[')) return scopeOfV6(host.slice(1, -1));
  if (/^[\d.]+$/.test(host)) return scopeOfV4(host.split('.').map(Number));
  if (/(^|\.)localhost$/.test(host)) return 'machine';
  return !host.includes('.') || LOCAL_NAMES.test(host) ? 'network' : 'world';
}
