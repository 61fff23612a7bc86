import type { JSX } from 'preact';
import { sheetOfEntries } from '../../../lib/explain/entries.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { reviseFrame } from '../../../lib/narration/story/propagation/free-order.ts';
import { FillInFigure, type FillInState } from '../../kit/play/FillInFigure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import './revise-one-run.css';

/** One run, revised afresh by the union rule after each digit that the reader places. */
export default function ReviseOneRun({
  puzzle,
}: ViewProps<{ readonly puzzle: Puzzle }, FillInState>): JSX.Element {
  return (
    <FillInFigure
      class="revise"
      puzzle={puzzle}
      judge={(entries) => ({
        ...reviseFrame(sheetOfEntries(puzzle, entries), 0, 'union'),
        cells: [],
      })}
    />
  );
}
