import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Scene } from '../../../lib/narration/story/cover/tile-scene.ts';
import type { Cover } from '../../../lib/xcc/problem.ts';
import { moves, type Move } from '../../kit/motion/move.ts';
import { speed } from '../../kit/motion/preferences.ts';
import { useTransition } from '../../kit/motion/useTransition.ts';
import { useHost } from '../../kit/state/host.ts';
import { tileFlight, type Played } from './tile-flight.ts';
import './shelves.css';
import './tile-table.css';

const PRESS_TIME = 1000;

/** Where no stepper does it, makes each change of `played` a move for the tiles to follow. */
export function usePressMove(played: Cover | undefined): void {
  const { steps } = useHost();
  const key = played?.join();
  const first = useRef<string | undefined | null>(key);
  const move = useMemo((): Move => {
    if (first.current !== key) first.current = null;
    return { way: first.current === null ? 1 : 0, duration: PRESS_TIME / speed.value };
  }, [key]);
  if (played) moves.set(steps, move);
}

interface Props {
  readonly scene: Scene;
  /** The options whose tiles have left their shelves. */
  readonly played: Cover;
  readonly children: ComponentChildren;
}

/** Holds a board, shelves and a bin, and slides tiles between them. */
export function TileTable({ scene, played, children }: Props): JSX.Element {
  const key = played.join();
  const shown = useMemo(
    () => ({ puzzle: scene.puzzle, options: played.map((option) => scene.meanings[option]) }),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- The key stands for the options.
    [scene, key],
  );
  return (
    <div ref={useTransition<HTMLDivElement, Played>(tileFlight, shown)} class="tile-table">
      {children}
      <div class="tile-ghosts" aria-hidden="true" />
    </div>
  );
}
