import type { ErrorCode } from '../../rules/error.ts';

/** What a worker is asked to make. Delays are in milliseconds. */
export type PictureJob =
  | { readonly format: 'png'; readonly svg: string }
  | { readonly format: 'gif'; readonly frames: readonly string[]; readonly delay: number; readonly hold: number }
  | { readonly format: 'pdf'; readonly pages: readonly string[]; readonly title: string | undefined };

/** An error here is the input's. It travels as data, since its class would not survive the trip. */
export type PictureResult = { readonly bytes: Uint8Array } | { readonly code: ErrorCode; readonly message: string };
