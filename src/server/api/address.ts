import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';

/** The address that limits count by. One subscriber has a whole /64 of IPv6, so that counts as one. */
export function addressOf({ ip }: FastifyRequest): string {
  if (!ipaddr.isValid(ip)) return String(ip);
  const address = ipaddr.process(ip);
  return 'parts' in address ? address.parts.slice(0, 4).join(':') : address.toString();
}

const LOCAL_RANGES = ['loopback', 'private', 'uniqueLocal', 'linkLocal', 'carrierGradeNat'];

/**
 * The client behind a machine on the local network, by its forwarding headers or else the user agent. The headers may
 * be false, so this only subdivides an address's rate limit, and never replaces the address.
 */
export function forwardedFor({ ip, headers }: FastifyRequest): string | undefined {
  if (!ipaddr.isValid(ip) || !LOCAL_RANGES.includes(ipaddr.process(ip).range())) return undefined;
  const { 'x-forwarded-for': forwarded, 'x-real-ip': real, 'user-agent': browser } = headers;
  return (
    String(forwarded ?? real ?? '')
      .split(',')
      .at(-1)
      ?.trim() || browser
  );
}
