import type { Matchup, Material } from '../../rules/definition.ts';
import type { Node } from './node.ts';
import type { MatchupsSpec, Texts } from './schema.ts';
import { readKind, type Scope } from './scope.ts';
import { phrase } from './values.ts';

function readMaterial(scope: Scope, node: Node<Texts>): Material {
  const named = scope.kinds.map(() => 0);
  const many = new Set<number>();
  let others = 0;
  for (const item of node.items()) {
    const text = phrase(item);
    if (text === 'a piece') others++;
    else if (text.startsWith('any ')) many.add(readKind(scope, item, text.slice('any '.length)));
    else {
      const kind = readKind(scope, item, text);
      named[kind] = (named[kind] ?? 0) + 1;
    }
  }
  return { named, many, others };
}

export function readMatchups(scope: Scope, node: Node<MatchupsSpec> | undefined): Matchup[] {
  return (node?.items() ?? []).map((spec) => {
    const against = spec.get('against');
    const oneColour = spec.get('one colour');
    return {
      with: readMaterial(scope, spec.need('with', '[King, Knight]')),
      against: against && readMaterial(scope, against),
      oneColour: oneColour && readKind(scope, oneColour),
    };
  });
}
