import type { JSX } from 'preact';
import { ENCODE } from '../../../../lib/exercises/encode/exercise.ts';
import { CodeExercise } from '../CodeExercise.tsx';
import { lazyPart } from '../../../kit/lazy.tsx';

const load = (): Promise<typeof import('./report.tsx')> => import('./report.tsx');
const report = { Findings: lazyPart(load, 'Findings') };

export function EncodeExercise(): JSX.Element {
  return <CodeExercise exercise={ENCODE} check="encode" report={report} />;
}
