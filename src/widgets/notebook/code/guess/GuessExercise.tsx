import type { JSX } from 'preact';
import { GUESS } from '../../../../lib/exercises/guess/exercise.ts';
import { CodeExercise } from '../CodeExercise.tsx';
import { lazyPart } from '../../../kit/lazy.tsx';

const load = (): Promise<typeof import('./report.tsx')> => import('./report.tsx');
const report = { Findings: lazyPart(load, 'Findings'), Sequel: lazyPart(load, 'Sequel') };

export function GuessExercise(): JSX.Element {
  return <CodeExercise exercise={GUESS} check="guess" report={report} />;
}
