import { expect, test } from 'vitest';
import { FEATHERED } from '../../src/draw/art/feathered.ts';
import { contrast, distance } from '../../src/draw/colour.ts';
import { defaultTuning } from '../../src/draw/index.ts';
import { sceneOf } from '../../src/draw/scene.ts';
import { type Art, loadGame } from '../../src/game/index.ts';
import { rasterise } from './picture.ts';

const jetan = await loadGame('jetan');

test.each(Object.keys(defaultTuning.finishes))(
  'on %s, each side stands out from its own colour of square',
  (finish) => {
    for (const pieces of Object.keys(defaultTuning.pieceSets)) {
      const { theme, colourOf } = sceneOf(jetan, { finish, pieces });
      expect(contrast(colourOf('Black'), theme.dark)).toBeGreaterThan(3);
      expect(distance(colourOf('Orange'), theme.light)).toBeGreaterThan(120);
    }
  },
);

/** Which pixels a figure covers, in a phone's cell. */
function silhouette(art: Art): boolean[] {
  const { markup } = sceneOf(jetan).sprite({ ...jetan.pieces('Orange')[0]!, art });
  const { pixels } = rasterise(
    `<svg xmlns="http://www.w3.org/2000/svg" width="34" height="34" viewBox="-22.5 -22.5 45 45">${markup}</svg>`,
  );
  return [...pixels].filter((_, at) => at % 4 === 3).map((alpha) => alpha > 127);
}

test('on a phone, Warrior, Padwar and Dwar differ in over a third of their silhouettes, and any two figures in a quarter', () => {
  const shapes = (Object.keys(FEATHERED) as Art[]).map((art) => ({ art, shape: silhouette(art) }));
  for (const [index, one] of shapes.entries()) {
    for (const other of shapes.slice(0, index)) {
      const either = one.shape.filter((covered, at) => covered || other.shape[at]).length;
      const differing = one.shape.filter((covered, at) => covered !== other.shape[at]).length;
      const areOfficers = [one, other].every(({ art }) => ['warrior', 'padwar', 'dwar'].includes(art));
      expect.soft(differing / either, `${one.art} and ${other.art}`).toBeGreaterThan(areOfficers ? 1 / 3 : 1 / 4);
    }
  }
});
