// A process of the pool. It answers one job at a time, and loads each format's libraries when it first needs them.
import { constants, setPriority } from 'node:os';
import { BoardwrightError } from '../../rules/error.ts';
import type { PictureJob, PictureResult } from './job.ts';

async function make(job: PictureJob): Promise<Uint8Array> {
  if (job.format === 'png') return (await import('./png.ts')).makePng(job.svg);
  if (job.format === 'gif') return (await import('./gif.ts')).makeGif(job.frames, job.delay, job.hold);
  return (await import('./pdf.ts')).makePdf(job.pages, job.title);
}

const faultOf = (error: Error): PictureResult =>
  error instanceof BoardwrightError ? { fault: error.message, code: error.code } : { fault: String(error.stack) };

try {
  setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
} catch {
  // It is refused when the priority is already lower, which serves as well.
}

process.on('message', async (job: PictureJob) => {
  const answer = await make(job).then((bytes): PictureResult => ({ bytes }), faultOf);
  if (process.connected) process.send?.(answer);
});
process.on('disconnect', () => process.exit());
// A terminal interrupts the whole group, and the parent may want its jobs finished first.
process.on('SIGINT', () => {});
