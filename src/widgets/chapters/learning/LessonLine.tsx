import type { JSX } from 'preact';
import type { Clause } from '../../../lib/sat/formula.ts';
import type { Encoded } from '../../../lib/studies/learning/encoded.ts';
import { clauseSentence, symbolsOf } from '../../../lib/studies/learning/words.ts';
import { Words } from '../../kit/text/Words.tsx';

interface Props {
  readonly encoding: Encoded;
  readonly clause: Clause | undefined;
  readonly name?: string;
  readonly isFormal?: boolean;
}

/** A clause that is learned, or could be, as a sentence. Its room is kept while there is none. */
export function LessonLine({ encoding, clause, name, isFormal }: Props): JSX.Element {
  return (
    <div class="lesson-room" aria-live="polite">
      {clause && (
        <p class="lesson-line">
          {name && <span class="lesson-name">{name} </span>}
          {isFormal ? symbolsOf(clause) : <Words sentence={clauseSentence(encoding, clause)} />}
        </p>
      )}
    </div>
  );
}
