import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { plainText } from '../../../lib/narration/words/sentence.ts';
import type { Conflict } from '../../../lib/studies/learning/conflict.ts';
import type { Encoded } from '../../../lib/studies/learning/encoded.ts';
import { levelName, saying, troubleLabel } from '../../../lib/studies/learning/words.ts';
import { classes } from '../../kit/classes.ts';
import { Sketch } from '../common/Sketch.tsx';
import { Chip, CHIP_HEIGHT } from './Chip.tsx';
import { GUTTER, layOutConflict, type Band, type Box } from './conflict-layout.ts';
import { Arrow, Jump } from './arrows.tsx';
import { CutLine } from './CutLine.tsx';
import './conflict.css';

interface Props {
  readonly encoding: Encoded;
  readonly conflict: Conflict;
  readonly step: number;
  readonly onStep: (step: number) => void;
  readonly isFormal: boolean;
}

function BandName({
  band: { top, height, guess, isIdle },
  level,
  width,
  isFormal,
}: {
  readonly band: Band;
  readonly level: number;
  readonly width: number;
  readonly isFormal: boolean;
}): JSX.Element {
  const name = isFormal ? `level ${level}` : levelName(level);
  const place =
    guess && isIdle
      ? { x: guess.x + guess.width / 2 + 20, y: guess.y }
      : { x: GUTTER, y: top + (guess ? 11 : height / 2) };
  return (
    <g class="band-name">
      {guess && <path d={`M${GUTTER} ${top}H${width}`} />}
      <text class="aside-text" {...place} text-anchor="start">
        {name}
      </text>
    </g>
  );
}

/** The facts that lead to a conflict, a band for each guess, with a cut through them. */
export function ConflictGraph({ encoding, conflict, step, onStep, isFormal }: Props): JSX.Element {
  const layout = useMemo(() => layOutConflict(encoding, conflict), [encoding, conflict]);
  const { bands, boxes, width, height } = layout;
  const { graph, guesses, cuts } = conflict;
  const { causes } = graph;
  const cut = cuts[step];
  const latest = guesses.length;

  function arrowsInto(
    to: Box,
    level: number,
    from: readonly number[],
    isBeyond: boolean,
  ): JSX.Element[] {
    const sorted = from.toSorted((a, b) => boxes[a].y - boxes[b].y);
    const isFromAbove = (place: number): boolean => causes[place].level < level;
    const isToTop = (place: number): boolean => to === layout.conflict && isFromAbove(place);
    const above = [...causes.keys()].filter(isFromAbove).sort((a, b) => boxes[b].y - boxes[a].y);
    return sorted.map((place) => {
      const fellows = sorted.filter((other) => isToTop(other) === isToTop(place));
      const share = (fellows.indexOf(place) + 0.5) / fellows.length - 0.5;
      const look = classes(
        'implied',
        isBeyond && cut.blamed.includes(place) && 'crossing',
        causes[place].level === 0 && 'from-start',
      );
      const lane = above.filter((other) => boxes[other].x === boxes[place].x).indexOf(place);
      return (
        <Arrow
          key={place}
          from={boxes[place]}
          route={isToTop(place) ? 'top' : isFromAbove(place) ? lane : 'across'}
          class={look}
          {...{ to, share }}
        />
      );
    });
  }
  const forced = causes.map(({ literal, from }) =>
    from.length > 0
      ? `Since ${from.map((place) => plainText(saying(encoding, causes[place].literal))).join(' and ')}, ${plainText(saying(encoding, literal))}.`
      : '',
  );

  return (
    <Sketch
      class="conflict-graph"
      role="group"
      {...{ width, height }}
      label={`The implication graph. ${forced.join(' ')}`}
    >
      <CutLine {...{ layout, conflict, step, onStep }} />
      {bands.map((band, level) => (
        <BandName key={level} {...{ band, level, width, isFormal }} />
      ))}
      {causes.map(({ level, from }, place) => (
        <g key={place}>{arrowsInto(boxes[place], level, from, cut.isBeyond[place])}</g>
      ))}
      {arrowsInto(layout.conflict, latest, graph.conflict.from, true)}
      {cut.recent === 1 && <Jump from={bands[latest]} to={bands[cut.level]} />}
      {guesses.map(
        ({ literal, level }) =>
          !causes.some((cause) => cause.literal === literal) && (
            <Chip
              key={literal}
              {...{ encoding, literal, isFormal }}
              {...(bands[level].guess as Box)}
              class="guessed idle"
            />
          ),
      )}
      {causes.map(({ literal, level, reason }, place) => (
        <Chip
          key={literal}
          {...{ encoding, literal, isFormal }}
          {...boxes[place]}
          class={classes(
            reason === undefined && 'guessed',
            level === 0 && 'from-start',
            cut.blamed.includes(place) && 'blamed',
          )}
        />
      ))}
      <g class="the-conflict" transform={`translate(${layout.conflict.x} ${layout.conflict.y})`}>
        <rect
          x={-layout.conflict.width / 2}
          y={-CHIP_HEIGHT / 2}
          width={layout.conflict.width}
          height={CHIP_HEIGHT}
          rx={8}
        />
        <text>{isFormal ? '⊥' : troubleLabel(encoding, graph.conflict.clause)}</text>
      </g>
    </Sketch>
  );
}
