import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { TweakState } from '../templates/TweakFigure.tsx';
import type { Edits } from '../model/edits.ts';
import { through } from './clickers.ts';
import type { Entry } from './entry.ts';
import { edits } from './fields.ts';

/** The parts of an entry for a `TweakFigure` with no other settings. A clicker shows each edit of `tour`. */
export function tweaked<Props extends { readonly puzzle: Puzzle }>(
  tour: (props: Props) => Edits,
): Pick<Entry<Props, TweakState>, 'start' | 'schema' | 'clicker'> {
  const alongTour = through<Props, TweakState, 'edits'>('edits', (props) => [
    [],
    ...tour(props).map((edit) => [edit]),
  ]);
  return {
    start: () => ({ edits: [] }),
    schema: ({ puzzle }) => ({ edits: edits(puzzle) }),
    // From the reader's own edits, either way leads to the original.
    clicker: (way, state, figure) =>
      alongTour(way, state, figure) ??
      (way === 'back' && state.edits.length > 0 ? { edits: [] } : null),
  };
}
