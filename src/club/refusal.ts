/** Why a request was refused, for programs, with its HTTP status. These codes are stable. */
export const REFUSALS = {
  malformed: 400,
  'signed-out': 401,
  'not-yours': 403,
  'other-origin': 403,
  suspended: 403,
  'not-found': 404,
  stale: 409,
  'not-now': 409,
  taken: 409,
  expired: 410,
  'too-large': 413,
  illegal: 422,
  'reused-request-id': 422,
  'over-limit': 422,
  'too-fast': 429,
  unavailable: 503,
} as const;

export type RefusalCode = keyof typeof REFUSALS;

/** A request that changed nothing. Its message is fit to show to whoever made it. */
export class Refusal extends Error {
  override readonly name: string = 'Refusal';
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string) {
    super(message);
    this.code = code;
  }
}
