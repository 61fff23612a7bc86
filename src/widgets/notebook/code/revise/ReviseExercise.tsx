import type { JSX } from 'preact';
import { REVISE } from '../../../../lib/exercises/revise/exercise.ts';
import { CodeExercise } from '../CodeExercise.tsx';
import { Samples, type Sample } from './samples.ts';
import * as report from './report.tsx';

export function ReviseExercise({ samples }: { readonly samples: readonly Sample[] }): JSX.Element {
  return (
    <Samples.Provider value={samples}>
      <CodeExercise exercise={REVISE} check="revise" report={report} />
    </Samples.Provider>
  );
}
