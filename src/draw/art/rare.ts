import { ANIMALS } from './animals.ts';
import { CHARACTERS } from './characters.generated.ts';
import { chessmen, type Drawing } from './drawing.ts';
import { FAIRY } from './fairy.ts';
import { PLACED } from './placed.ts';
import { TAFL } from './tafl.ts';
import { TOKENS, token } from './tokens.ts';

type TokenName = keyof typeof TOKENS;

const tokens = Object.entries(TOKENS).map(([name, drawing]): [string, Drawing] => [
  name,
  { ...drawing, written: CHARACTERS[name as TokenName].map((outline) => token(['ink', outline]).layers) },
]);

/** The drawings that few games have. */
export const RARE_ART: Readonly<
  Record<keyof (typeof FAIRY & typeof PLACED & typeof TAFL & typeof ANIMALS) | TokenName, Drawing>
> = {
  ...chessmen(FAIRY),
  ...PLACED,
  ...TAFL,
  ...ANIMALS,
  ...(Object.fromEntries(tokens) as Record<TokenName, Drawing>),
};
