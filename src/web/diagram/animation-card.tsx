import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { drawSvg } from '../../draw/index.ts';
import { type Frame, marksOfPlay } from '../../draw/move-list.ts';
import { Message } from '../page/message.tsx';
import { tuning } from '../tuning.ts';
import { type Animation, isPlayable } from './animation.ts';
import { downloadLinkOf } from './download-link.ts';
import { Downloads } from './downloads.tsx';
import { Radios } from './radios.tsx';
import { type DiagramSpec, drawOptionsOf, NO_MARKS, SPEED_NAMES } from './spec.ts';
import type { DiagramProps } from './store.ts';
import { WORDS } from './words.ts';

/** One frame at a time. It shows the last until another is picked, and again when the moves change. */
function AnimationPreview({
  spec,
  animation,
}: {
  readonly spec: DiagramSpec;
  readonly animation: Animation;
}): JSX.Element {
  const { frames, moves } = animation;
  const [picked, pick] = useState<{ at: number; of: string } | undefined>(undefined);
  const last = frames.length - 1;
  const at = picked?.of === spec.moves ? Math.min(picked.at, last) : last;
  const frame = frames[at] as Frame;
  const svg = drawSvg(frame.position, { ...drawOptionsOf({ ...spec, ...NO_MARKS }), ...marksOfPlay(frame), tuning });
  const caption = WORDS.frame(at, moves.length, moves[at - 1]);
  return (
    <div class="frames">
      <div dangerouslySetInnerHTML={{ __html: svg }} />
      <input
        type="range"
        min={0}
        max={last}
        value={at}
        aria-label={WORDS.frames}
        aria-valuetext={caption}
        onInput={({ currentTarget }) => pick({ at: currentTarget.valueAsNumber, of: spec.moves })}
      />
      <p class="hint">{caption}</p>
    </div>
  );
}

/** Moves to play from the board's position, and the GIF that they make. */
export function AnimationCard({ store }: DiagramProps): JSX.Element {
  const spec = store.spec.value;
  const animation = store.animation.value;
  const { fault, frames } = animation;
  const download = {
    text: WORDS.downloadAnimation,
    label: WORDS.downloadAnimation,
    offer: downloadLinkOf(store, 'gif'),
    file: `${spec.position.game.id}-moves.gif`,
  };
  return (
    <section class="paper card" aria-labelledby="animation">
      <h2 id="animation">{WORDS.animation}</h2>
      <div class="entry">
        <label for="moves">{WORDS.moves}</label>
        <textarea
          id="moves"
          class="code words"
          rows={3}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          aria-describedby="moves-help"
          aria-invalid={fault !== undefined}
          value={spec.moves}
          onInput={({ currentTarget }) => store.set({ moves: currentTarget.value }, 'moves')}
        />
        <p id="moves-help" class={fault ? 'hint fault' : 'hint'} aria-live="polite">
          <Message text={fault ?? (animation.start === spec.position ? WORDS.movesHelp : WORDS.ownStart)} />
        </p>
      </div>
      {frames.length > 1 && (
        <>
          <AnimationPreview spec={spec} animation={animation} />
          <Radios
            label={WORDS.speed}
            values={SPEED_NAMES}
            value={spec.speed}
            wordsOf={(speed) => WORDS.speeds[speed]}
            onChange={(speed) => store.set({ speed })}
          />
        </>
      )}
      {isPlayable(animation) && <Downloads downloads={[download]} />}
    </section>
  );
}
