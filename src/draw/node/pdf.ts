import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import drawOnPdf from 'svg-to-pdfkit';
import { fontFile, interFace } from './fonts.ts';
import { measure } from './measure.ts';
import { metadataOf } from './metadata.ts';
import { outlineForeignText } from './outlines.ts';
import { textOfXml } from './xml.ts';

const POINTS_A_PIXEL = 72 / 96;

export async function makePdf(pages: readonly string[], title: string | undefined): Promise<Uint8Array> {
  // The converter would skip what it cannot parse, and give a blank page.
  for (const page of pages) textOfXml(page);
  const metadata = metadataOf(pages[0] ?? '', pages);
  const info = { Title: title ?? metadata.title, Subject: metadata.credit, Creator: 'Boardwright' };
  const pdf = new PDFDocument({
    autoFirstPage: false,
    displayTitle: true,
    info: Object.fromEntries(Object.entries(info).filter(([, text]) => text)),
  });
  const fontCallback = (_family: string, bold: boolean, italic: boolean): string => {
    const name = `Inter${bold ? ' Bold' : ''}${italic ? ' Italic' : ''}`;
    pdf.registerFont(name, fontFile(interFace(bold, italic)));
    return name;
  };
  for (const page of pages) {
    const extent = measure(page);
    const [width, height] = [extent.width * POINTS_A_PIXEL, extent.height * POINTS_A_PIXEL];
    pdf.addPage({ size: [width, height], margin: 0 });
    drawOnPdf(pdf, await outlineForeignText(page), 0, 0, { width, height, fontCallback, warningCallback: () => {} });
  }
  pdf.end();
  return buffer(pdf);
}
