import type { Condition, Ending, Matchup, Material } from '../../rules/definition.ts';
import { LIMITS } from '../../rules/limits.ts';
import { OUTSIDE_REASONS } from '../../rules/play/outcome.ts';
import { quote } from '../words.ts';
import type { Node } from './node.ts';
import type { ConditionSpec, FileSpec, MatchupsSpec, Texts } from './schema.ts';
import { readKind, type Scope } from './scope.ts';
import { oneKeyOf, onlyKeys, phrase, readNumber } from './values.ts';

type EndingSpec = NonNullable<NonNullable<FileSpec['end']>[string]>;

const CONDITIONS = [
  'pieces at most',
  'reaches',
  'captures',
  'passes',
  'repeated',
  'perpetual check',
  'plies without progress',
  'plies',
] as const;
const LARGEST_COUNT = 1_000_000;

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

function readCondition(scope: Scope, spec: Node<ConditionSpec>): Condition {
  if (typeof spec.value === 'string') return { type: spec.value };
  const type = oneKeyOf(spec, 'a condition', CONDITIONS);
  const count = (key: Exclude<typeof type, 'reaches' | 'captures'> | 'even forces of at most', min: number): number =>
    readNumber(spec.need(key, '3'), scope.numbers, { min, max: LARGEST_COUNT });
  const kind = (key: 'of' | 'with'): number | undefined => {
    onlyKeys(spec, type, [key]);
    const node = spec.get(key);
    return node && readKind(scope, node);
  };
  switch (type) {
    case 'pieces at most':
      return { type, count: count(type, 0), kind: kind('of') };
    case 'reaches': {
      const cells = spec.need(type, '');
      return { type, cells: [scope.cells.read(cells, 0), scope.cells.read(cells, 1)], kind: kind('with') };
    }
    case 'captures':
      return { type, victim: readKind(scope, spec.need(type, '')), captor: kind('with') };
    case 'plies': {
      const key = oneKeyOf(spec, '`plies`', ['forces', 'even forces of at most']);
      onlyKeys(spec, type, [key]);
      const forces = key === 'forces' ? readMatchups(scope, spec.get(key)) : { evenAtMost: count(key, 1) };
      return { type: 'standoff', count: count(type, 1), forces };
    }
    default:
      onlyKeys(spec, type, []);
      return { type, count: count(type, type === 'repeated' || type === 'perpetual check' ? 2 : 1) };
  }
}

function readEnding(scope: Scope, reason: string, spec: Node<EndingSpec>): Ending {
  if (!/^[a-z][a-z0-9-]*$/.test(reason))
    spec.failAtKey(`${quote(reason)} cannot be a reason; use the letters a to z and hyphens, as in \`no-captures\``);
  if ([...OUTSIDE_REASONS, 'win', 'draw'].includes(reason))
    spec.failAtKey(`${quote(reason)} has a meaning in every game; name this ending for its cause`);
  const result = oneKeyOf(spec, 'an ending', ['win', 'lose', 'draw']);
  const points = spec.get('points');
  if (result === 'draw') points?.failAtKey('a draw has no winner to take `points`; write `win` or `lose`');
  return {
    reason,
    result,
    condition: readCondition(scope, spec.need(result, '')),
    points: points && readNumber(points, scope.numbers, { min: 0.5, max: 1 }, false),
  };
}

export function readEndings(scope: Scope, node: Node<NonNullable<FileSpec['end']>> | undefined): Ending[] {
  const listed = node?.entries() ?? [];
  if (listed.length > LIMITS.endings) node?.failAtKey(`a game has at most ${LIMITS.endings} endings`, 'over-limit');
  return listed.flatMap(([reason, spec]) => scope.report.attempt(() => readEnding(scope, reason, spec)) ?? []);
}
