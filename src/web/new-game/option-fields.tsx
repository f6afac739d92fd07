import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { STAGES } from '../../formats/game-file/choice.ts';
import type { Choice, Game } from '../../game/index.ts';
import { FormError } from '../page/message.tsx';
import { AbsentField } from './absent-field.tsx';
import { ForceField } from './force-field.tsx';
import { type OptionsResult, type OptionValues, tryOptions } from './option-values.ts';
import { NumberField, ValuesField } from './simple-fields.tsx';
import '../page/fields.css';
import './options.css';

interface FieldProps {
  readonly choice: Choice;
  readonly value: string;
  readonly full: Game;
  onChange(value: string): void;
}

function Field({ choice, full, ...rest }: FieldProps): JSX.Element {
  switch (choice.kind) {
    case 'values':
      return <ValuesField choice={choice} {...rest} />;
    case 'number':
      return <NumberField choice={choice} {...rest} />;
    case 'force':
      return <ForceField choice={choice} cost={full.start().stakes()?.antes[choice.owner ?? '']} {...rest} />;
    case 'absent':
      return <AbsentField choice={choice} full={full} {...rest} />;
  }
}

/** The configured game with every piece present, from which to pick those left out. */
function useFullGame(game: Game, optionValues: OptionValues): Game {
  const kept = game.choices.filter(({ kind }) => kind !== 'absent').map(({ name }) => [name, optionValues[name] ?? '']);
  return useMemo(() => {
    if (kept.length === game.choices.length) return game;
    const result = tryOptions(game, Object.fromEntries(kept));
    return 'game' in result ? result.game : game;
  }, [game, JSON.stringify(kept)]);
}

interface Props {
  readonly game: Game;
  readonly optionValues: OptionValues;
  /** What `tryOptions` returns for those values. An error is shown beside its field. */
  readonly result: OptionsResult;
  /** The options to show. By default, all. */
  readonly choices?: readonly Choice[];
  /** Which of them are shown and cannot be changed. */
  isLocked?(choice: Choice): boolean;
  onChange(name: string, value: string): void;
}

/** A field for each of a game's options, in the order of their stages. They belong in an element of class `fields`. */
export function OptionFields({
  game,
  optionValues,
  result,
  choices = game.choices,
  isLocked,
  onChange,
}: Props): JSX.Element {
  const full = useFullGame(game, optionValues);
  const faultOf = (option: string | undefined): JSX.Element | false =>
    'fault' in result && result.option === option && <FormError text={result.fault} />;
  return (
    <>
      {STAGES.flatMap((stage) => choices.filter((choice) => choice.stage === stage)).map((choice) => (
        <fieldset key={choice.name} class="option" data-kind={choice.kind} disabled={isLocked?.(choice)}>
          <legend>{choice.label}</legend>
          {choice.about && <small>{choice.about}</small>}
          <Field
            choice={choice}
            full={full}
            value={optionValues[choice.name] ?? choice.default}
            onChange={(value) => onChange(choice.name, value)}
          />
          {faultOf(choice.name)}
        </fieldset>
      ))}
      {faultOf(undefined)}
    </>
  );
}
