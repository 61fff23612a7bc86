import type { JSX } from 'preact';
import { allClues, isSameClue, type Clue } from '../../../lib/digits/clue.ts';
import { clueName } from '../../../lib/narration/words/clues.ts';
import { Picker } from './Picker.tsx';
import { boxAround, centreOf, nearestTo, stepFrom, type TableSheet } from './table-sheets.ts';

interface Props {
  readonly sheet: TableSheet;
  readonly chosen: Clue;
  readonly shortest?: 1 | 2;
  readonly onChoose: (clue: Clue) => void;
}

/** Chooses a square of the table. The page still scrolls from the empty corners. */
export function TablePicker({ sheet, chosen, shortest = 2, onChoose }: Props): JSX.Element {
  const clues = allClues(shortest);
  function choose(clue: Clue): void {
    if (!isSameClue(clue, chosen)) onChoose(clue);
  }
  return (
    <Picker
      label="Clue. The arrow keys change its sum and its length."
      value={chosen.sum}
      valueText={clueName(chosen)}
      boxes={clues.map((clue) => boxAround(centreOf(sheet, clue), sheet.square))}
      holdsFinger
      onPoint={(point) => choose(nearestTo(sheet, point, clues))}
      onArrow={(way) => choose(stepFrom(sheet, chosen, way, shortest))}
    />
  );
}
