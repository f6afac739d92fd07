// What the readers of conditions share.
import type { Definition, Kind } from '../../rules/definition.ts';
import type { Node } from './node.ts';
import type { Text } from './schema.ts';
import { readKind, type Scope } from './scope.ts';
import { readNumber } from './values.ts';

const MAX_COUNT = 1_000_000;

export const readConditionCount = (scope: Scope, node: Node<Text>, min: number): number =>
  readNumber(node, scope.numbers, { min, max: MAX_COUNT });

export const readKindBeside = (scope: Scope, node: Node | undefined): Kind | undefined => node && readKind(scope, node);

export const needsRoyal = ({ pieces }: Definition): string | undefined =>
  pieces.flat().some(({ royal }) => royal)
    ? undefined
    : 'there is no check without a royal piece; give one `royal: true`';
