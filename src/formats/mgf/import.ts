import { textOf } from '../game-file/source.ts';
import type { Problem } from '../problem.ts';
import { readDocument } from './document.ts';
import { checkSize } from './size.ts';
import type { Warn } from './span.ts';
import { translate } from './translate.ts';
import { writeYaml } from './write.ts';
import { readXml } from './xml.ts';

/** Whether decoded text is an XML document, and so not YAML. */
export function isMgf(text: string): boolean {
  return /^\s*<[?!\p{L}]/u.test(text);
}

/** An MGF file as a game file, with what had to be assumed. docs/mgf.md describes the translation. */
export function importMgf(source: string, file = 'game.mgf'): { yaml: string; assumptions: Problem[] } {
  const assumptions: Problem[] = [];
  const warn: Warn = ({ place }, message) => assumptions.push({ ...place, severity: 'warning', message });
  const mgf = readDocument(readXml(textOf({ source, file }), file), warn);
  const yaml = writeYaml(translate(mgf, warn));
  checkSize(yaml, mgf);
  return { yaml, assumptions: assumptions.sort((a, b) => a.line - b.line) };
}
