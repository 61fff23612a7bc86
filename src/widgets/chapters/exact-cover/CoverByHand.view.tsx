import type { JSX } from 'preact';
import { plainNaming } from '../../../lib/narration/words/covers.ts';
import {
  afterPress,
  frameOfPicks,
  NO_PICKS,
  withoutLast,
  type Picks,
} from '../../../lib/narration/story/cover/cover-picks.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { MoveButtons } from '../../kit/figure/MoveButtons.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { CoverTable } from './CoverTable.tsx';
import { Kitchen } from './Kitchen.tsx';
import type { NamedProblem } from './problems.ts';
import './cover-table.css';

/** The reader packs the picnic, or cooks the dinner, which has secondary items. */
export default function CoverByHand({
  problem,
  names,
  state: picks,
  update,
  act,
}: ViewProps<NamedProblem, Picks>): JSX.Element {
  const { chosen } = picks;
  const frame = frameOfPicks(problem, plainNaming(problem, names), picks);

  function press(option: number): void {
    const next = afterPress(problem, chosen, option);
    // Asking why an option is ruled out changes nothing that could be undone.
    (next.refused === null ? act : update)(next);
  }

  const table = { problem, names, frame, onPress: press };
  return (
    <Figure
      picture={
        problem.secondary.length === 0 ? (
          <CoverTable {...table} pictured="items" />
        ) : (
          <div class="table-and-more">
            <CoverTable {...table} pictured="options" />
            <Kitchen {...{ problem, names, frame }} />
          </div>
        )
      }
      controls={
        <MoveButtons
          hasMoves={chosen.length > 0}
          onDropLast={() => update(withoutLast(picks))}
          onStartAgain={() => act(NO_PICKS)}
        />
      }
      words={<Saying {...frame} />}
    />
  );
}
