import type { JSX } from 'preact';
import './dance.css';

const MOST_DEEDS = 7;

/** The moves that are still to be undone, last first. */
export function UndoStack({ deeds }: { readonly deeds: readonly string[] }): JSX.Element {
  return (
    <div class="dance-stack">
      <p>{deeds.length === 0 ? 'nothing to undo' : 'to undo'}</p>
      <ol aria-label="To undo, last first">
        {deeds.slice(0, MOST_DEEDS).map((deed) => (
          <li key={deed}>{deed}</li>
        ))}
        {deeds.length > MOST_DEEDS && <li class="rest">and {deeds.length - MOST_DEEDS} more</li>}
      </ol>
    </div>
  );
}
