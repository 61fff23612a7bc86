import type { JSX } from 'preact';
import type { Attempt } from '../../../lib/exercises/drills/drill.ts';
import { strikeDrill } from '../../../lib/exercises/drills/strike.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { DrillFigure } from './DrillFigure.tsx';

/** A down run, drawn wide so that each candidate is large enough to press. */
export default function Strike({ state }: ViewProps<object, Attempt>): JSX.Element {
  const drill = strikeDrill(state.seed);
  const { clue, length, candidates, choices } = drill;
  return (
    <DrillFigure drill={drill}>
      {(marked, press) => (
        <div class="drill-run" role="group" aria-label="Candidates to strike">
          <p>{clue} down</p>
          {Array.from({ length }, (_, cell) => (
            <div key={cell}>
              {choices
                .filter((choice) => candidates[choice].cell === cell)
                .map((choice) => (
                  <button
                    type="button"
                    key={choice}
                    aria-label={candidates[choice].name}
                    aria-pressed={marked.includes(choice)}
                    onClick={() => press(choice)}
                  >
                    {candidates[choice].digit}
                  </button>
                ))}
            </div>
          ))}
        </div>
      )}
    </DrillFigure>
  );
}
