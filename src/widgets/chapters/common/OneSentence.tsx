import type { JSX } from 'preact';
import type { Sentence } from '../../../lib/narration/words/sentence.ts';
import { Words } from '../../kit/text/Words.tsx';

/** A sentence with no title, announced to screen readers when it changes. */
export function OneSentence({ sentence }: { readonly sentence: Sentence }): JSX.Element {
  return (
    <div class="narration" aria-live="polite" aria-atomic="true">
      <p class="sentence">
        <Words sentence={sentence} />
      </p>
    </div>
  );
}
