export * from './index.ts';
export { type ConvertOptions, type GifOptions, type PdfOptions, toGif, toPdf, toPng } from './node/convert.ts';
