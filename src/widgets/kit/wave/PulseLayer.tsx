import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { digitsOf } from '../../../lib/digits/digit-set.ts';
import type { Strike } from '../../../lib/propagate/events.ts';
import { groupAt, isRun, type Group, type Puzzle } from '../../../lib/puzzle/model.ts';
import type { Wave } from '../../../lib/wave/wave.ts';
import { markPlaceIn } from '../board/cage-labels.ts';
import { SIDE, squaresPath } from '../board/geometry.ts';
import type { PhaseEvent } from '../model/phase.ts';
import { insides, timing } from './drawing.ts';

/** In milliseconds: the look at the open cells, a pulse's run, and the fall of the last digits. */
const [LEAD, PULSE, TAIL] = [300, 440, 300];
const [LONGEST_BEAT, LONGEST_SPREAD] = [300, 1600];
/** With more strikes than this, each beat's digits fall together. */
const MOST_TIMED_STRIKES = 90;
const MOST_PULSES = 120;

function Marks({ puzzle, of }: { puzzle: Puzzle; of: readonly Strike[] }): JSX.Element {
  const marks = of.flatMap(({ cell, digits }) =>
    digitsOf(digits).map((digit) => ({
      digit,
      ...puzzle.cells[cell],
      ...markPlaceIn(puzzle, cell, digit),
    })),
  );
  return (
    <text
      x={marks.map(({ col, x }) => col * SIDE + x).join(' ')}
      y={marks.map(({ row, y }) => row * SIDE + y).join(' ')}
    >
      {marks.map(({ digit }) => digit).join('')}
    </text>
  );
}

/** Under a row and to the right of a column, where the arrows will be and no digit is. */
const LANES = { across: `translate(0 ${SIDE / 2})`, down: `translate(${SIDE / 2} 0) rotate(90)` };

/** A bead of light that leaves a run's clue and runs to its end. */
function bead(group: Group, start: number): JSX.Element | undefined {
  if (!isRun(group)) return undefined;
  const [x, y] = [(group.col + 0.5) * SIDE, (group.row + 0.5) * SIDE];
  return (
    <g class={group.kind} transform={`translate(${x} ${y}) ${LANES[group.kind]}`}>
      <g class="wave-bead" style={{ ...timing(start), '--run': `${group.cells.length * SIDE}px` }}>
        <path d="M-64 0L20 -4V4Z" />
        <circle class="wave-glow" cx={20} r={11} />
        <circle cx={20} r={5} />
      </g>
    </g>
  );
}

function byTime(strikes: Iterable<readonly [number, Strike]>): [number, Strike[]][] {
  const batches = new Map<number, Strike[]>();
  for (const [time, strike] of strikes) batches.set(time, [...(batches.get(time) ?? []), strike]);
  return [...batches];
}

function startOfBeat({ beats }: Wave, index: number): number {
  return LEAD + index * Math.min(LONGEST_BEAT, LONGEST_SPREAD / Math.max(1, beats.length - 1));
}

/** The washes and beads. */
function Lights({ wave }: { readonly wave: Wave }): JSX.Element {
  const { puzzle, beats } = wave;
  const hasBeads = beats.flat().length <= MOST_PULSES;
  return (
    <>
      {beats.map((each, index) => {
        const groups = each.map(({ group }) => groupAt(puzzle, group));
        return (
          <g key={index}>
            <g class="wave-wash" style={timing(startOfBeat(wave, index))}>
              {[...new Set(groups.map(({ kind }) => kind))].map((kind) => {
                const cells = groups.flatMap((group) => (group.kind === kind ? group.cells : []));
                const d = squaresPath(cells.map((cell) => puzzle.cells[cell]));
                return <path key={kind} class={kind} d={d} />;
              })}
            </g>
            {hasBeads && groups.map((group) => bead(group, startOfBeat(wave, index)))}
          </g>
        );
      })}
    </>
  );
}

function pulses(wave: Wave, hidesDigits: boolean): JSX.Element {
  const { puzzle, beats, end } = wave;
  const startOf = (index: number): number => startOfBeat(wave, index);
  const revisions = beats.flat();
  const isFine = revisions.flatMap(({ strikes }) => strikes).length <= MOST_TIMED_STRIKES;
  const struck = beats.flatMap((each, index) =>
    each.flatMap(({ group, strikes }) => {
      const { cells } = groupAt(puzzle, group);
      return strikes.map((strike) => {
        const along = isFine ? (cells.indexOf(strike.cell) + 1) / (cells.length + 1) : 0.5;
        return [startOf(index) + along * PULSE, strike] as const;
      });
    }),
  );
  const lastStruck = new Map<number, number>();
  for (const [time, { cell }] of struck)
    lastStruck.set(cell, Math.max(time, lastStruck.get(cell) ?? 0));
  const left = [...lastStruck].map(([cell, time]) => [time, { cell, digits: end[cell] }] as const);
  const clocks = [
    ...beats.map((_, index) => startOf(index)),
    startOf(beats.length - 1) + PULSE + TAIL,
  ];

  return (
    <>
      <g>
        {clocks.map((time) => (
          <g key={time} class="wave-clock" style={timing(time)} />
        ))}
      </g>
      {!hidesDigits &&
        byTime(left).map(([time, cells]) => (
          <g key={time} class="wave-cover" style={timing(time)}>
            <path d={insides(cells.map(({ cell }) => puzzle.cells[cell]))} />
            <Marks puzzle={puzzle} of={cells} />
          </g>
        ))}
      <Lights wave={wave} />
      {!hidesDigits &&
        byTime(struck).map(([time, strikes]) => (
          <g key={time} class="wave-drop" style={timing(time)}>
            <Marks puzzle={puzzle} of={strikes} />
          </g>
        ))}
    </>
  );
}

interface Props {
  readonly wave: Wave;
  readonly hidesDigits: boolean;
  /** Hears each beat, and the end. */
  readonly send: (event: PhaseEvent) => void;
}

/**
 * The wave in motion. The board beneath already shows how it ends. This covers each cell with what it
 * held at the start, and peels that away. It is drawn once, and the browser plays it.
 */
export function PulseLayer({ wave, hidesDigits, send }: Props): JSX.Element {
  const root = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    let isShown = true;
    root.current?.querySelectorAll('.wave-clock').forEach((clock, index, { length }) => {
      const running = clock.getAnimations().map(({ finished }) => finished);
      const event = index === length - 1 ? 'ended' : { beat: index + 1 };
      void Promise.allSettled(running).then(() => isShown && send(event));
    });
    return () => void (isShown = false);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- Each showing has a layer of its own.
  }, []);
  return (
    <g ref={root} class="wave-pulses" style={{ '--pulse': `${PULSE}ms` }}>
      {useMemo(() => pulses(wave, hidesDigits), [wave, hidesDigits])}
    </g>
  );
}
