import type { JSX } from 'preact';
import { only } from '../../../lib/digits/digit-set.ts';
import { Board } from '../board/Board.tsx';
import { cellTarget, type Interaction } from '../board/targets.ts';
import { digitOfKey } from '../controls/digit-entry.ts';
import { indexIn } from '../state/spotlight.ts';
import { answerTo, type Asking } from './answer.ts';
import { viewOf } from './board-view.ts';
import { ProofLayer } from './ProofLayer.tsx';
import './why.css';

/** The board on which every cell can be asked about. Typing a digit asks why it is not that. */
export function WhyBoard(asking: Asking): JSX.Element {
  const props = { ...asking, ...answerTo(asking) };
  const { puzzle, shown, cell, reasoning, ask, pointed } = props;
  const interaction: Interaction = {
    targets: shown.map((digits, each) => cellTarget(puzzle, each, digits)),
    selected: null,
    onPress: (spot) => ask({ cell: indexIn(spot, 'cell') ?? 0 }),
    onKey(spot, event) {
      const [at, digit] = [indexIn(spot, 'cell') ?? 0, digitOfKey(event)];
      if (digit) ask(shown[at] & only(digit) ? { cell: at } : { cell: at, digit });
      return Boolean(digit);
    },
  };
  const view = viewOf(props);
  return (
    <Board puzzle={puzzle} view={view} pencil interaction={interaction}>
      {reasoning && (
        <ProofLayer
          puzzle={puzzle}
          view={view}
          reasoning={reasoning}
          cell={cell}
          pointed={pointed}
        />
      )}
    </Board>
  );
}
