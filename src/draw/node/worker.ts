// A process of the pool. It answers one job at a time, and loads each format's libraries when it first needs them.
import { constants, setPriority } from 'node:os';
import { BoardwrightError } from '../../rules/error.ts';
import type { PictureJob, PictureResult } from './job.ts';

async function make(job: PictureJob): Promise<Uint8Array> {
  if (job.format === 'png') return (await import('./png.ts')).makePng(job.svg);
  if (job.format === 'gif') return (await import('./gif.ts')).makeGif(job.frames, job.delay, job.hold);
  return (await import('./pdf.ts')).makePdf(job.pages, job.title);
}

export default async function run(job: PictureJob): Promise<PictureResult> {
  try {
    return { bytes: await make(job) };
  } catch (error) {
    if (error instanceof BoardwrightError) return { code: error.code, message: error.message };
    throw error;
  }
}

try {
  setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
} catch {
  // It is refused when the priority is already lower, which serves as well.
}

process.on('disconnect', () => process.exit());
// A terminal interrupts the whole group, and the parent may want its jobs finished first.
process.on('SIGINT', () => {});
