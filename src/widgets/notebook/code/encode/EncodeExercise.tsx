import type { JSX } from 'preact';
import { ENCODE } from '../../../../lib/exercises/encode/exercise.ts';
import { CodeExercise } from '../CodeExercise.tsx';
import * as report from './report.tsx';

export function EncodeExercise(): JSX.Element {
  return <CodeExercise exercise={ENCODE} check="encode" report={report} />;
}
