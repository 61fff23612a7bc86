import type { JSX } from 'preact';
import { itemDrill } from '../../../lib/exercises/drills/covers.ts';
import type { Attempt } from '../../../lib/exercises/drills/drill.ts';
import { Matrix } from '../../kit/cover/Matrix.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { DrillFigure } from './DrillFigure.tsx';

/** A search one step in. The reader presses the item to cover next. */
export default function Item({ state }: ViewProps<object, Attempt>): JSX.Element {
  const drill = itemDrill(state.seed);
  const { problem, standing } = drill;
  return (
    <DrillFigure drill={drill}>
      {(marked, press) => {
        // Of two that tie, the reader's own is the one to light.
        const lit = state.picked.find((item) => marked.includes(item)) ?? marked[0];
        return (
          <Matrix
            class="drill-items"
            problem={problem}
            frame={{ title: '', sentence: [], standing, item: problem.primary[lit] }}
            itemLabel={(item) => (
              <button type="button" onClick={() => press(problem.primary.indexOf(item))}>
                {item}
              </button>
            )}
            optionLabel={(option) => option + 1}
          />
        );
      }}
    </DrillFigure>
  );
}
