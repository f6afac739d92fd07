import type { ComponentChildren, JSX } from 'preact';
import { CELL, type Scene } from '../../draw/scene.ts';
import { boardCssVariables, buttonCssVariables } from '../board/css-variables.ts';
import { SiteHeader } from '../page/site-header.tsx';
import './layout.css';
import './panel.css';

interface Props {
  readonly scene: Scene;
  readonly title: string;
  /** Buttons beside the title. */
  readonly buttons?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The CSS variables that a board and its surroundings need. */
export const layoutStyle = (scene: Scene): Readonly<Record<string, string>> => ({
  ...boardCssVariables(scene),
  ...buttonCssVariables(scene.tuning),
  '--ratio': String(scene.width / scene.height),
  '--cell': String(CELL / scene.width),
});

/** The page round a board. It is laid out by the board's shape, and painted from the tuning. */
export function TableLayout({ scene, title, buttons, children }: Props): JSX.Element {
  return (
    <div class="table" style={layoutStyle(scene)}>
      <SiteHeader>
        <h1>{title}</h1>
        {buttons}
      </SiteHeader>
      <main>{children}</main>
    </div>
  );
}
