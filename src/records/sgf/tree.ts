/// <reference path="./library.d.ts" />
import helper from '@sabaki/sgf/src/helper.js';
import tokenize from '@sabaki/sgf/src/tokenize.js';
import { quote } from '../../formats/words.ts';
import { badRecord } from '../error.ts';
import { overLimit, RECORD_LIMITS } from '../limits.ts';
import type { GameText } from './collection.ts';

export interface Property {
  readonly name: string;
  readonly values: string[];
  readonly line: number;
}

export interface SgfNode {
  readonly properties: Map<string, Property>;
  /** The first carries the line on, and the rest are variations. */
  readonly children: SgfNode[];
}

/** What is being read, which an error is reported at. */
export interface Place {
  line: number;
  text: string;
}

/** A node's property, if it has it. The place moves there. */
export function visit(node: SgfNode, name: string, place: Place): Property | undefined {
  const property = node.properties.get(name);
  if (property) Object.assign(place, { line: property.line, text: `${name}[${property.values[0]}]` });
  return property;
}

/** A game's nodes. The library's own parser recurses, keeps no lines, and takes a file that is cut short for a whole one. */
export function treeOf({ text, line }: GameText, place: Place): SgfNode {
  if (text.length > RECORD_LIMITS.characters) overLimit('characters');
  const top: SgfNode = { properties: new Map(), children: [] };
  const forks: SgfNode[] = [];
  let node = top;
  let property: Property | undefined;
  let last = '';
  for (const { type, value, row } of tokenize.tokenizeIter(text)) {
    if (last === 'name' && type !== 'c_value_type' && value !== '[')
      badRecord(`${quote(place.text)} has no value in brackets; in a text, \`]\` is written \`\\]\``);
    Object.assign(place, { line: line + row, text: value });
    if (value === '[') badRecord('`[` opens a value that is never closed');
    if (type === 'invalid') badRecord(`${quote(value)} is outside any value; in a text, \`]\` is written \`\\]\``);
    if (last === '(' && value !== ';') badRecord('a variation must begin with `;`');
    if (last === ')' && type !== 'parenthesis') badRecord('only another variation may follow a variation');
    if (type === 'c_value_type') {
      if (!property) badRecord(`${quote(value)} has no property before it`);
      property.values.push(helper.unescapeString(value.slice(1, -1)));
    } else if (type === 'prop_ident') {
      // Older files spell names out, as in `AddBlack`, and only the capitals count.
      const name = value.replace(/[a-z]/g, '') || badRecord(`${quote(value)} must be in capitals`);
      property = node.properties.get(name) ?? { name, values: [], line: place.line };
      node.properties.set(name, property);
    } else {
      property = undefined;
      if (value === ';') {
        const child: SgfNode = { properties: new Map(), children: [] };
        node.children.push(child);
        node = child;
      } else if (value === ')') node = forks.pop() ?? top;
      else if (forks.push(node) > RECORD_LIMITS.brackets) overLimit('brackets');
    }
    last = type === 'prop_ident' ? 'name' : value;
  }
  if (forks.length > 0) badRecord(`the game that begins on line ${line} is never closed with \`)\``);
  return top.children[0] ?? top;
}
