import type { JSX } from 'preact';
import { GUESS } from '../../../../lib/exercises/guess/exercise.ts';
import { CodeExercise } from '../CodeExercise.tsx';
import * as report from './report.tsx';

export function GuessExercise(): JSX.Element {
  return <CodeExercise exercise={GUESS} check="guess" report={report} />;
}
