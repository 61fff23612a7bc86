import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { classes } from '../../kit/classes.ts';
import { Button } from '../../kit/controls/Button.tsx';
import './turns.css';

interface Props {
  readonly names: readonly [string, string];
  /** The one that a narrow figure opens on. */
  readonly first?: 0 | 1;
  readonly class?: string;
  readonly children: readonly [ComponentChildren, ComponentChildren];
}

/** Two views of one thing. They stand side by side, or take turns where there is room for only one. */
export function Turns({ names, first = 0, class: extra, children }: Props): JSX.Element {
  const [turn, setTurn] = useState<number>(first);
  return (
    <div class={classes('turns', extra)}>
      {children.map((child, index) => (
        <div key={index} class={classes('turn', index !== turn && 'waiting-turn')}>
          {child}
        </div>
      ))}
      <Button class="quiet next-turn screen-only" onPress={() => setTurn(1 - turn)}>
        Show {names[1 - turn]}
      </Button>
    </div>
  );
}
