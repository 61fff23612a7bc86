import { takeCensus, type Census } from '../../../lib/studies/designing/census.ts';
import { fillWithSolutions, type Specimen } from '../../../lib/studies/designing/experiment.ts';
import { openLayout } from '../../../lib/design/squares.ts';
import { withClues } from '../../../lib/puzzle/clues.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { PuzzleShelf } from '../../kit/catalogue/entry.ts';
import type { Preset } from '../../kit/presets.ts';
import { doublingBins, type Bin } from './bins.ts';

/** A small grid, and what a census of it found. */
export interface Shape extends Preset, Omit<Census, 'fillsBySolutions'> {
  readonly layout: Puzzle;
  readonly bins: readonly Bin[];
  /** A lucky fill and an unlucky one. */
  readonly specimens: readonly Specimen[];
}

function surveyed(name: string, label: string, puzzle: Puzzle): Shape {
  const layout = withClues(
    puzzle,
    puzzle.runs.map(() => null),
  );
  const { fillsBySolutions, ...census } = takeCensus(layout);
  return {
    ...census,
    name,
    label,
    layout,
    specimens: [1, 2].map((count) => fillWithSolutions(layout, count)),
    bins: doublingBins(fillsBySolutions, census.most),
  };
}

let shapes: readonly Shape[] | undefined;

/** A census is slow, and two figures show the same ones. */
export function surveyedShapes({ puzzleNamed }: PuzzleShelf): readonly Shape[] {
  return (shapes ??= [
    surveyed('2x2', '2×2', openLayout(2, 2)),
    surveyed('3x2', '3×2', openLayout(3, 2)),
    surveyed('stairs', 'Stairs', puzzleNamed('staircase')),
    surveyed('3x3', '3×3', openLayout(3, 3)),
  ]);
}
