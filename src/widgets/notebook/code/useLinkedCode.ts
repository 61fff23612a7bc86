import { useEffect, useRef, useState } from 'preact/hooks';
import type { Exercise, ExercisePart } from '../../../lib/exercises/exercise.ts';
import { savedWork } from '../../kit/documents/stores.ts';
import { splitFragment } from '../../kit/page/fragment.ts';
import { readShared } from './sharing.tsx';

interface Linked {
  readonly code: string;
  readonly type: (code: string) => void;
  /** `isKept` if the code has become the reader's own. */
  readonly leave: (isKept?: boolean) => void;
}

/**
 * Code from the link in the address, held apart from the reader's own. Changes to it are not saved, so
 * they go to the bin, under `key`, when the link or the page is left.
 */
export function useLinkedCode(
  exercise: Exercise,
  key: string,
  onOpen: (stage: ExercisePart) => void,
): { readonly linked?: Linked; readonly problem?: string } {
  const [held, hold] = useState<{ readonly given: string; readonly code: string }>();
  const [problem, setProblem] = useState<string>();
  function binChanges(): void {
    if (held && held.code !== held.given) savedWork.putInBin(key, held.code, 'copy');
  }
  const latest = useRef({ onOpen, binChanges });
  latest.current = { onOpen, binChanges };

  useEffect(() => {
    async function follow(): Promise<void> {
      const link = splitFragment(location.hash);
      if (link?.name !== exercise.id) return;
      const { stage, code } = await readShared(exercise, link.value);
      latest.current.binChanges();
      latest.current.onOpen(exercise.parts.find(({ id }) => id === stage) as ExercisePart);
      hold({ given: code, code });
      setProblem(undefined);
    }
    const hear = (): void => void follow().catch(({ message }: Error) => setProblem(message));
    hear();
    const listening = new AbortController();
    addEventListener('hashchange', hear, listening);
    addEventListener('pagehide', () => latest.current.binChanges(), listening);
    return () => listening.abort();
  }, [exercise]);

  const linked: Linked | undefined = held && {
    code: held.code,
    type: (code) => hold({ ...held, code }),
    leave(isKept) {
      if (!isKept) binChanges();
      hold(undefined);
      history.replaceState(null, '', `#${exercise.id}`);
    },
  };
  return { linked, problem };
}
