import type { JSX } from 'preact';
import { SETS } from '../../../../lib/exercises/sets/exercise.ts';
import type { Swatch } from './plot.ts';
import { CodeExercise } from '../CodeExercise.tsx';
import { lazyPart } from '../../../kit/lazy.tsx';
import { Swatches } from './swatches.ts';

const load = (): Promise<typeof import('./report.tsx')> => import('./report.tsx');
const report = { Findings: lazyPart(load, 'Findings'), Sequel: lazyPart(load, 'Sequel') };

export function SetsExercise({ swatches }: { readonly swatches: readonly Swatch[] }): JSX.Element {
  return (
    <Swatches.Provider value={swatches}>
      <CodeExercise exercise={SETS} check="sets" report={report} />
    </Swatches.Provider>
  );
}
