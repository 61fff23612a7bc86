import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { plainText } from '../../../lib/narration/words/sentence.ts';
import type { Conflict } from '../../../lib/studies/learning/conflict.ts';
import type { Encoded } from '../../../lib/studies/learning/encoded.ts';
import { saying, troubleLabel } from '../../../lib/studies/learning/words.ts';
import { classes } from '../../kit/classes.ts';
import { Sketch } from '../common/Sketch.tsx';
import { Chip, CHIP_HEIGHT } from './Chip.tsx';
import { GUTTER, layOutConflict, type Band, type Box } from './conflict-layout.ts';
import { CutLine } from './CutLine.tsx';
import './conflict.css';

interface Props {
  readonly encoding: Encoded;
  readonly conflict: Conflict;
  readonly step: number;
  readonly onStep: (step: number) => void;
  readonly isFormal: boolean;
}

const HEAD = 7;

/** From the right of one box to the left of another, or to the top of the conflict from a band above. `share` spreads several. */
function Arrow({
  from,
  to,
  share,
  isFromAbove,
  class: look,
}: {
  readonly from: Box;
  readonly to: Box;
  readonly share: number;
  readonly isFromAbove?: boolean;
  readonly class: string;
}): JSX.Element {
  const start = from.x + from.width / 2;
  const [x, y] = isFromAbove
    ? [to.x - share * 44, to.y - CHIP_HEIGHT / 2]
    : [to.x - to.width / 2, to.y + share * 20];
  const curve = isFromAbove
    ? `C${x} ${from.y} ${x} ${from.y} ${x} ${y - HEAD}`
    : `C${x - HEAD - 6} ${from.y} ${Math.max(start, x - 40)} ${y} ${x - HEAD} ${y}`;
  return (
    <g class={look}>
      <path d={`M${start} ${from.y}${curve}`} />
      <path
        class="head"
        d={`M0 0l${-HEAD - 1} 4v-8z`}
        transform={`translate(${x} ${y}) rotate(${isFromAbove ? 90 : 0})`}
      />
    </g>
  );
}

function Jump({ from, to }: { readonly from: Band; readonly to: Band }): JSX.Element {
  const [start, end] = [from, to].map(({ top, height, guess }) => guess?.y ?? top + height / 2);
  return (
    <g class="implied crossing jump-back">
      <path
        d={`M${GUTTER - 3} ${start}Q2 ${start} 2 ${start - 20}V${end + 14}Q2 ${end} ${GUTTER - 10} ${end}`}
      />
      <path class="head" d={`M${GUTTER - 2} ${end}l-9 5v-10z`} />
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

  function arrowsInto(to: Box, from: readonly number[], isBeyond: boolean): JSX.Element[] {
    const isFromAbove = (place: number): boolean =>
      to === layout.conflict && causes[place].level < latest;
    return from.map((place) => {
      const fellows = from
        .filter((other) => isFromAbove(other) === isFromAbove(place))
        .sort((a, b) => boxes[a].y - boxes[b].y);
      const share = (fellows.indexOf(place) + 0.5) / fellows.length - 0.5;
      const look = classes(
        'implied',
        isBeyond && cut.blamed.includes(place) && 'crossing',
        causes[place].level === 0 && 'from-start',
      );
      return (
        <Arrow
          key={place}
          from={boxes[place]}
          isFromAbove={isFromAbove(place)}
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
      {...{ width, height }}
      label={`The implication graph. ${forced.join(' ')}`}
    >
      {bands.map(({ top }, level) => (
        <g key={level}>
          {level > 0 && <path class="band-edge" d={`M${GUTTER} ${top}H${width}`} />}
          <text
            class="aside-text"
            x={GUTTER}
            y={top + (level === 0 ? bands[0].height / 2 : 11)}
            text-anchor="start"
          >
            {isFormal ? `level ${level}` : level === 0 ? 'the start' : `guess ${level}`}
          </text>
        </g>
      ))}
      <CutLine {...{ layout, conflict, step, onStep }} />
      {causes.map(({ from }, place) => (
        <g key={place}>{arrowsInto(boxes[place], from, cut.isBeyond[place])}</g>
      ))}
      {arrowsInto(layout.conflict, graph.conflict.from, true)}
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
