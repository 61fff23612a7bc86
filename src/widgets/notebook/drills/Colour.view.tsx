import type { JSX } from 'preact';
import { colourDrill } from '../../../lib/exercises/drills/covers.ts';
import type { Attempt } from '../../../lib/exercises/drills/drill.ts';
import { Matrix } from '../../kit/cover/Matrix.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { DrillFigure } from './DrillFigure.tsx';

/** An option has just coloured an item. The reader presses the options that this rules out. */
export default function Colour({ state }: ViewProps<object, Attempt>): JSX.Element {
  const drill = colourDrill(state.seed);
  const { problem, standing, answer } = drill;
  const claim = standing.blockedBy[answer[0]];
  return (
    <DrillFigure drill={drill}>
      {(marked, press) => {
        const blockedBy = problem.options.map((_, at) => (marked.includes(at) ? claim : null));
        return (
          <Matrix
            problem={problem}
            frame={{
              title: '',
              sentence: [],
              standing: { ...standing, blockedBy },
              item: claim?.item,
            }}
            itemLabel={String}
            optionLabel={(option) => option + 1}
            onPress={press}
          />
        );
      }}
    </DrillFigure>
  );
}
