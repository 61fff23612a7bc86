import type { JSX } from 'preact';
import { REVISE } from '../../../../lib/exercises/revise/exercise.ts';
import { CodeExercise } from '../CodeExercise.tsx';
import { lazyPart } from '../../../kit/lazy.tsx';
import { Samples, type Sample } from './samples.ts';

const load = (): Promise<typeof import('./report.tsx')> => import('./report.tsx');
const report = { Findings: lazyPart(load, 'Findings'), Sequel: lazyPart(load, 'Sequel') };

export function ReviseExercise({ samples }: { readonly samples: readonly Sample[] }): JSX.Element {
  return (
    <Samples.Provider value={samples}>
      <CodeExercise exercise={REVISE} check="revise" report={report} />
    </Samples.Provider>
  );
}
