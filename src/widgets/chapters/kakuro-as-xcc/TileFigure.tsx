import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { CoverFrame } from '../../../lib/narration/story/cover/cover-story.ts';
import { tooManyOptions } from '../../../lib/narration/story/cover/tile-scene.ts';
import { classes } from '../../kit/classes.ts';
import { type PuzzleFigureProps, PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { Saying } from '../../kit/text/Narration.tsx';
import type { Parts } from './layout.ts';
import { boardViewOf } from './table.ts';
import type { DrawingProps } from './TableDrawing.tsx';
import { TileTable } from './TileTable.tsx';
import './tile-figure.css';

interface Props
  extends
    Pick<PuzzleFigureProps, 'tweaks' | 'top' | 'stepper' | 'controls' | 'more' | 'bar' | 'notice'>,
    Pick<DrawingProps, 'table' | 'play'> {
  readonly parts: Parts;
  readonly words: Pick<CoverFrame, 'title' | 'sentence' | 'outcome'>;
  readonly onCell?: (cell: number) => void;
  /** Stands beside the table, or in its place where there is no room for both. */
  readonly matrix?: ComponentChildren;
}

/** A board whose clues can be changed, with one position of Knuth's encoding laid out round it. */
export function TileFigure({
  table,
  parts,
  play,
  words,
  onCell,
  matrix,
  ...slots
}: Props): JSX.Element {
  const { puzzle } = table;
  const refusal = useMemo(() => tooManyOptions(puzzle), [puzzle]);
  // An encoding that was never built has no options to show, or to find wanting.
  const shown = refusal ? { ...table, cards: undefined, faulty: [] } : table;
  const hasMatrix = Boolean(matrix) && !refusal;
  return (
    <PuzzleFigure
      {...slots}
      {...(refusal && { stepper: undefined, controls: undefined })}
      class={classes('tile-figure', !slots.stepper && !slots.controls && 'uncontrolled')}
      view={boardViewOf(shown)}
      picture={
        <div class={classes(hasMatrix && 'with-matrix')}>
          <TileTable
            table={shown}
            parts={parts}
            play={refusal ? undefined : play}
            onCell={onCell}
          />
          {hasMatrix && matrix}
        </div>
      }
      bar={{ ...slots.bar, about: 'The puzzle itself' }}
      words={<Saying {...(refusal ?? words)} />}
    />
  );
}
