import type { JSX } from 'preact';
import type { Offers } from '../../../lib/diagnose/offers.ts';
import type { Obstacle } from '../../../lib/search/verdict.ts';
import { groupName } from '../../../lib/narration/words/names.ts';
import { Button } from '../controls/Button.tsx';
import { useSpotlight } from '../state/spotlight.ts';
import { Words } from '../text/Words.tsx';
import type { Tweaks } from './useClueEditor.ts';

const MOST_BUTTONS = 3;

function changeTried({ direction }: Offers, obstacle: Obstacle): string {
  if (obstacle.kind !== 'unequal-totals') return 'changing one clue';
  const { across, down } = obstacle.totals;
  const gap = Math.abs(across - down);
  const isShort = (direction === 'down') === across > down;
  return direction === 'either'
    ? `moving one clue by ${gap}`
    : `${isShort ? 'raising' : 'lowering'} one ${direction} clue by ${gap}`;
}

function lead(offers: Offers, obstacle: Obstacle): string {
  const change = changeTried(offers, obstacle);
  if (offers.found.length > 0) return `Mend it by ${change}, here or on the board:`;
  if (!offers.complete)
    return `No way was found to mend it by ${change}, though some changes were too hard to judge.`;
  return obstacle.kind === 'unequal-totals'
    ? `The totals could be levelled by ${change}, but no such change gives a solution.`
    : 'No change to one clue gives a solution.';
}

export function MendOffers({
  tweaks,
  obstacle,
}: {
  readonly tweaks: Tweaks;
  readonly obstacle: Obstacle;
}): JSX.Element | null {
  const { puzzle, undo } = tweaks;
  const { phase, result: offers } = tweaks.mends;
  const [, light] = useSpotlight(offers);
  if (phase === 'idle') return null;
  const waiting =
    phase === 'working' ? 'Looking for a mend…' : 'The search for a mend did not finish.';
  const found = offers?.found ?? [];
  const canUndo = obstacle.kind !== 'unequal-totals' || (phase !== 'working' && found.length === 0);
  return (
    <div class="mends">
      <p class="hint">{offers ? lead(offers, obstacle) : waiting}</p>
      <div class="button-row">
        {undo && canUndo && <Button onPress={undo}>Undo my change</Button>}
        {found.slice(0, MOST_BUTTONS).map((offer) => (
          <span
            key={offer.group}
            onPointerOver={() => light(`group:${offer.group}`)}
            onFocusIn={() => light(`group:${offer.group}`)}
            onPointerLeave={() => light(null)}
            onFocusOut={() => light(null)}
          >
            <Button class="mend" onPress={() => tweaks.takeMend(offer)}>
              <span>
                Change <Words sentence={groupName(puzzle, offer.group)} showWhere /> to {offer.clue}
              </span>{' '}
              <small class={`gives-${offer.gives}`}>
                {offer.gives === 'one' ? 'one solution' : 'several solutions'}
              </small>
            </Button>
          </span>
        ))}
      </div>
    </div>
  );
}
