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

/** The drafted game with every piece present, from which to pick those left out. */
function useFullGame(game: Game, draft: OptionValues): Game {
  const kept = game.choices.filter(({ kind }) => kind !== 'absent').map(({ name }) => [name, draft[name] ?? '']);
  return useMemo(() => {
    if (kept.length === game.choices.length) return game;
    const trial = tryOptions(game, Object.fromEntries(kept));
    return 'game' in trial ? trial.game : game;
  }, [game, JSON.stringify(kept)]);
}

interface Props {
  readonly game: Game;
  readonly draft: OptionValues;
  /** What `tryDraft` makes of the draft. A fault is shown beside its field. */
  readonly trial: OptionsResult;
  /** The options to show. By default, all. */
  readonly choices?: readonly Choice[];
  /** Which of them are shown and cannot be changed. */
  isLocked?(choice: Choice): boolean;
  onChange(name: string, value: string): void;
}

/** A field for each of a game's options, in the order of their stages. They belong in an element of class `fields`. */
export function OptionFields({ game, draft, trial, choices = game.choices, isLocked, onChange }: Props): JSX.Element {
  const full = useFullGame(game, draft);
  const faultOf = (option: string | undefined): JSX.Element | false =>
    'fault' in trial && trial.option === option && <FormError text={trial.fault} />;
  return (
    <>
      {STAGES.flatMap((stage) => choices.filter((choice) => choice.stage === stage)).map((choice) => (
        <fieldset key={choice.name} class="option" data-kind={choice.kind} disabled={isLocked?.(choice)}>
          <legend>{choice.label}</legend>
          {choice.about && <small>{choice.about}</small>}
          <Field
            choice={choice}
            full={full}
            value={draft[choice.name] ?? choice.default}
            onChange={(value) => onChange(choice.name, value)}
          />
          {faultOf(choice.name)}
        </fieldset>
      ))}
      {faultOf(undefined)}
    </>
  );
}
