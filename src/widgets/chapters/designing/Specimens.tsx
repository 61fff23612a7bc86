import type { JSX } from 'preact';
import { candidatesOfAnswer } from '../../../lib/propagate/candidates.ts';
import { differingCells } from '../../../lib/search/rivals.ts';
import type { Specimen } from '../../../lib/studies/designing/experiment.ts';
import { Board } from '../../kit/board/Board.tsx';

/** Fills of one shape, each beside any other solution that its clues allow. */
export function Specimens({ specimens }: { readonly specimens: readonly Specimen[] }): JSX.Element {
  return (
    <div class="specimens">
      {specimens.map(({ puzzle, solutions }, row) => (
        <div key={row}>
          <p class={solutions.length === 1 ? 'eyebrow solved' : 'eyebrow'}>
            {solutions.length === 1
              ? 'A lucky fill: one solution'
              : 'An unlucky fill: its clues fit another'}
          </p>
          {solutions.map((solution, index) => (
            <Board
              key={index}
              puzzle={puzzle}
              view={{
                candidates: candidatesOfAnswer(solution),
                cells: differingCells(solutions[0], solutions[solutions.length - 1]),
              }}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
