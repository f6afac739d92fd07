import { fields, named, text } from '../../formats/game-file/schema-parts.ts';

export const pieceKeys = { castles: named(fields({ with: text, toward: text, to: text, 'partner to': text })) };
