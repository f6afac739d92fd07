import { escapeText } from '../../draw/markup.ts';

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** An image in Markdown. Whatever could begin markup, there or in GitHub's dialect, is escaped. */
export function markdownOf(url: string, alt: string): string {
  const target = url.replaceAll('(', '%28').replaceAll(')', '%29');
  return `![${oneLine(alt).replace(/[\\`*_[\]<>&~|$]/g, '\\$&')}](${target})`;
}

/** An `<img>` element. Its size is stated so that the page does not jump as it loads. */
export function htmlOf(url: string, alt: string, { width, height }: { width: number; height: number }): string {
  return `<img src="${escapeText(url)}" alt="${escapeText(oneLine(alt))}" width="${width}" height="${height}">`;
}
