import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { TimeControl } from '../../club/schemas/common.ts';
import type { NewMatch } from '../../club/schemas/requests.ts';
import { optionsIn } from '../../formats/game-file/choice.ts';
import type { Game } from '../../game/index.ts';
import { OptionFields } from '../new-game/option-fields.tsx';
import { type OptionValues, optionValuesOf, tryOptions } from '../new-game/option-values.ts';
import { post } from '../online/api.ts';
import { ClockField, GameField, NameField } from '../online/fields.tsx';
import { gameById, games } from '../online/games.ts';
import { ensurePlayer, me } from '../online/me.ts';
import { ONLINE_WORDS } from '../online/words.ts';
import { useLatest } from '../page/async-hooks.ts';
import { Dialog } from '../page/dialog.tsx';
import { FormError } from '../page/message.tsx';
import { Segments } from '../page/segments.tsx';
import { useWithdrawn } from '../page/withdrawn.ts';
import { say } from '../tuning.ts';
import { sentenceOf } from '../words.ts';
import { WORDS } from './words.ts';

/** The options that the page's address names, if it names any, laid over the usual ones. */
function optionsInLink(game: Game): OptionValues | undefined {
  const given = optionsIn(game, new URLSearchParams(location.search));
  return Object.keys(given).length > 0 ? { ...optionValuesOf(game), ...given } : undefined;
}

/** The dialog that makes a match, and then goes to its page. `first` is the game that it opens on, if any. */
export function Invite({ first, onClose }: { readonly first: string; onClose(): void }): JSX.Element {
  const [id, setId] = useState(first || (games.value[0]?.id ?? ''));
  const [game, setGame] = useState<Game>();
  const [name, setName] = useState('');
  const [opponent, setOpponent] = useState('friend');
  const [side, setSide] = useState('random');
  const [clock, setClock] = useState<TimeControl | null>(null);
  /** The options, unless they are left to the players. */
  const [optionValues, setOptionValues] = useState<OptionValues>();
  const [fault, setFault] = useState<string>();
  const [isSent, setSent] = useState(false);
  const result = useMemo(() => game && optionValues && tryOptions(game, optionValues), [game, optionValues]);
  const isWithdrawn = useWithdrawn(id);

  function take(loaded: Game): void {
    setGame(loaded);
    setOptionValues(id === first ? optionsInLink(loaded) : undefined);
    setSide((old) => (loaded.sides.includes(old) ? old : 'random'));
  }
  useLatest(id, gameById, take, (error) => setFault(sentenceOf(error)));

  function choose(other: string): void {
    setId(other);
    setGame(undefined);
    setOptionValues(undefined);
    setFault(undefined);
  }

  async function create(): Promise<void> {
    setSent(true);
    try {
      // The button may be pressed before the game has come.
      const { choices, sides } = game ?? (await gameById(id));
      const wish: NewMatch = {
        game: id,
        side: sides.includes(side) ? side : 'random',
        clock,
        listed: opponent === 'anyone',
        options: optionValues,
        open: optionValues ? [] : choices.map((choice) => choice.name),
      };
      await ensurePlayer(name);
      const match = await post<{ id: string }>('/matches', wish);
      // So that Back leads to the club, and not to this dialog.
      history.replaceState(null, '', location.pathname);
      location.assign(`/match/${match.id}`);
      onClose();
    } catch (error) {
      setFault(sentenceOf(error));
      setSent(false);
    }
  }

  function submit(): boolean {
    if (!isSent && !(result && 'fault' in result)) void create();
    return false;
  }

  return (
    <Dialog title={WORDS.newGame} accept={WORDS.create} isBlocked={isWithdrawn} onSubmit={submit} onClose={onClose}>
      <FormError text={isWithdrawn ? WORDS.withdrawn(id) : fault} />
      <GameField value={id} onChange={choose} />
      {!me.value && <NameField value={name} onChange={setName} />}
      <Segments
        legend={WORDS.opponent}
        options={Object.entries(WORDS.opponents)}
        value={opponent}
        onChange={setOpponent}
      />
      <Segments
        legend={say('yourSide')}
        options={[...(game?.sides ?? []).map((each) => [each, each] as const), ['random', say('random')]]}
        value={side}
        onChange={setSide}
      />
      <ClockField value={clock} onChange={setClock} />
      {game && game.choices.length > 0 && (
        <Segments
          legend={ONLINE_WORDS.rules}
          options={Object.entries(ONLINE_WORDS.settling)}
          value={optionValues ? 'fixed' : 'together'}
          onChange={(how) => setOptionValues(how === 'fixed' ? optionValuesOf(game) : undefined)}
        />
      )}
      {game && optionValues && result && (
        <OptionFields
          game={game}
          optionValues={optionValues}
          result={result}
          onChange={(option, value) => setOptionValues({ ...optionValues, [option]: value })}
        />
      )}
    </Dialog>
  );
}
