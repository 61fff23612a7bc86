import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { dualDigit } from '../../../lib/digits/symmetry.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { dualClues } from '../../../lib/studies/sum-table/dual.ts';
import { clueBox } from '../../kit/board/ClueLayer.tsx';
import { SIDE } from '../../kit/board/geometry.ts';
import { animate, during } from '../../kit/motion/animate.ts';
import type { Move } from '../../kit/motion/move.ts';
import { prefersNoMotion } from '../../kit/motion/preferences.ts';
import { boxAround, type Box } from '../common/table-sheets.ts';

const TURNING: Move = { way: 1, duration: 1700 };
/** As shares of the whole: how long a card takes to go edge on, and when the clues begin. */
const [HALF_TURN, CLUES_START] = [0.13, 0.58];
const [FLAT, EDGE_ON] = [{ transform: 'scaleX(1)' }, { transform: 'scaleX(0)' }];

function turn(card: SVGGElement): Animation[] {
  const start = Number(card.dataset.start);
  const [middle, end] = [start + HALF_TURN, start + 2 * HALF_TURN];
  const [, front, back] = card.children;
  return [
    animate(card, during([end, end + 0.05], { opacity: 1 }, { opacity: 0 }), TURNING),
    animate(front, during([start, middle], FLAT, EDGE_ON), TURNING),
    animate(back, during([middle, end], EDGE_ON, FLAT), TURNING),
  ];
}

/** Turns the cards of the layer that is given this ref, each time that the count changes. */
export function useTurning(flips: number): RefObject<SVGGElement> {
  const layer = useRef<SVGGElement>(null);
  const shown = useRef(flips);
  useLayoutEffect(() => {
    const isNew = shown.current !== flips && !prefersNoMotion();
    shown.current = flips;
    const cards = isNew ? layer.current?.querySelectorAll<SVGGElement>('[data-start]') : undefined;
    const running = [...(cards ?? [])].flatMap(turn);
    return () => running.forEach((animation) => animation.cancel());
  }, [flips]);
  return layer;
}

interface CardProps extends Box {
  readonly kind: 'digit-card' | 'clue-card';
  readonly faces: readonly [before: number | null, now: number | null];
  readonly start: number;
}

function Card({ kind, faces, start, x, y, ...size }: CardProps): JSX.Element {
  const box = boxAround({ x: 0, y: 0 }, size);
  return (
    <g class={kind} transform={`translate(${x} ${y})`} data-start={start}>
      <rect {...box} />
      {faces.map((face, index) => (
        <g key={index}>
          <rect {...box} />
          <text>{face}</text>
        </g>
      ))}
    </g>
  );
}

interface Props {
  readonly puzzle: Puzzle;
  readonly answer?: readonly number[];
  readonly layer: RefObject<SVGGElement>;
}

/** A two-faced card over each digit and each clue, seen only while it turns. The digits go first. */
export function TurningCards({ puzzle, answer = [], layer }: Props): JSX.Element {
  const before = dualClues(puzzle) ?? [];
  return (
    <g ref={layer} class="turning-cards">
      {answer.map((digit, cell) => (
        <Card
          key={`cell ${cell}`}
          kind="digit-card"
          faces={[dualDigit(digit), digit]}
          start={(cell / answer.length) * (CLUES_START - 2 * HALF_TURN)}
          x={(puzzle.cells[cell].col + 0.5) * SIDE}
          y={(puzzle.cells[cell].row + 0.5) * SIDE}
          width={SIDE - 1}
          height={SIDE - 1}
        />
      ))}
      {before.map((clue, run) => (
        <Card
          key={`run ${run}`}
          kind="clue-card"
          faces={[clue, puzzle.runs[run].clue]}
          start={CLUES_START + (run / before.length) * 0.1}
          {...clueBox(puzzle, run)}
        />
      ))}
    </g>
  );
}
