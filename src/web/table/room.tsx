import type { ComponentChildren, JSX } from 'preact';
import { CELL, type Scene } from '../../draw/scene.ts';
import { buttonPaints, paintsOf } from '../board/paints.ts';
import { Masthead } from '../page/masthead.tsx';
import './room.css';
import './panel.css';

interface Props {
  readonly scene: Scene;
  readonly title: string;
  /** Buttons beside the title. */
  readonly buttons?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The CSS variables that a board and its surroundings need. */
export const roomStyle = (scene: Scene): Readonly<Record<string, string>> => ({
  ...paintsOf(scene),
  ...buttonPaints(scene.tuning),
  '--ratio': String(scene.width / scene.height),
  '--cell': String(CELL / scene.width),
});

/** The page round a board. It is laid out by the board's shape, and painted from the tuning. */
export function Room({ scene, title, buttons, children }: Props): JSX.Element {
  return (
    <div class="table" style={roomStyle(scene)}>
      <Masthead>
        <h1>{title}</h1>
        {buttons}
      </Masthead>
      <main>{children}</main>
    </div>
  );
}
