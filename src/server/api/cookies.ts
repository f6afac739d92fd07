import type { FastifyReply } from 'fastify';

/** A session's token, and the name by which a browser that has signed in before is known. */
export const COOKIES = { session: 'boardwright', device: 'boardwright-device' } as const;

/** The longest that browsers keep a cookie. */
const COOKIE_SECONDS = 400 * 86_400;

/** It is out of reach of scripts. It is not marked Secure on a home network's plain HTTP. */
export function setCookie(reply: FastifyReply, name: keyof typeof COOKIES, value: string): void {
  const { protocol, headers } = reply.request;
  const secure = protocol === 'https' || (headers.origin ?? headers.referer)?.startsWith('https:') === true;
  reply.setCookie(COOKIES[name], value, { path: '/', httpOnly: true, sameSite: 'lax', secure, maxAge: COOKIE_SECONDS });
}

export const clearSessionCookie = (reply: FastifyReply): void => void reply.clearCookie(COOKIES.session, { path: '/' });
