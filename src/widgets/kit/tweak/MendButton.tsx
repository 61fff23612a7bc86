import type { JSX } from 'preact';
import type { Offer } from '../../../lib/diagnose/offers.ts';
import { groupName } from '../../../lib/narration/words/names.ts';
import { classes } from '../classes.ts';
import { Button } from '../controls/Button.tsx';
import { useSpotlight } from '../state/spotlight.ts';
import { Words } from '../text/Words.tsx';
import type { Tweaks } from './useClueEditor.ts';

interface Props {
  readonly tweaks: Tweaks;
  readonly offer: Offer;
  /** For the one mend that is offered unasked. The board shows which clue it means. */
  readonly isFirst?: boolean;
}

/** Takes a mend. Where there is a choice, pointing at one shows what it would do. */
export function MendButton({ tweaks, offer, isFirst }: Props): JSX.Element {
  const { group, clue, gives } = offer;
  const [, light] = useSpotlight(offer);
  return (
    <span
      // A lone mend may appear under the pointer, and must not light up the picture that it lands with.
      onPointerEnter={() => tweaks.isExpanded && light(`group:${group}`)}
      onFocusIn={() => light(`group:${group}`)}
      onPointerLeave={() => light(null)}
      onFocusOut={() => light(null)}
    >
      <Button class={classes('mend', isFirst && 'primary')} onPress={() => tweaks.takeMend(offer)}>
        <span>
          Change <Words sentence={groupName(tweaks.puzzle, group)} showWhere={!isFirst} /> to {clue}
        </span>
        {gives === 'several' && !isFirst && <small> several solutions</small>}
      </Button>
    </span>
  );
}
