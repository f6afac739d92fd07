import { crc32 } from 'node:zlib';
import { metadataOf } from './metadata.ts';
import { rasterise } from './raster.ts';

/** The signature and the header chunk, which must come first. */
const HEAD = 33;

/** An `iTXt` chunk: UTF-8, not compressed, in no stated language. */
function textChunk(keyword: string, text: string): Buffer {
  const body = Buffer.from(`iTXt${keyword}\0\0\0\0\0${text}`);
  const chunk = Buffer.alloc(body.length + 8);
  chunk.writeUInt32BE(body.length - 4);
  body.copy(chunk, 4);
  chunk.writeUInt32BE(crc32(body), body.length + 4);
  return chunk;
}

export async function makePng(svg: string): Promise<Uint8Array> {
  const png = (await rasterise(svg)).asPng();
  const { title, description, credit } = metadataOf(svg);
  const chunks = Object.entries({ Title: title, Description: description, Copyright: credit })
    .filter(([, text]) => text)
    .map(([keyword, text]) => textChunk(keyword, text));
  return Buffer.concat([png.subarray(0, HEAD), ...chunks, png.subarray(HEAD)]);
}
