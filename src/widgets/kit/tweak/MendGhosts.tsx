import type { JSX } from 'preact';
import type { Offer } from '../../../lib/diagnose/offers.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { groupName } from '../../../lib/narration/words/names.ts';
import { plainText } from '../../../lib/narration/words/sentence.ts';
import { around, type Box } from '../board/cage-labels.ts';
import { clueBox } from '../board/ClueLayer.tsx';
import { placeAt, SIDE } from '../board/geometry.ts';
import { classes } from '../classes.ts';
import { useSpotlight } from '../state/spotlight.ts';
import type { Tweaks } from './useClueEditor.ts';

/** From a run's clue to the free corner of its triangle. */
const BESIDE_CLUE = { across: [7, 24], down: [25, 6] };

function ghostBox(puzzle: Puzzle, { group, clue }: Offer): Box {
  const box = clueBox(puzzle, group);
  const run = puzzle.runs.at(group);
  const [right, down] = run ? BESIDE_CLUE[run.kind] : [0, box.height / 2 + 7];
  return {
    x: box.x + right,
    y: box.y + down,
    width: Math.max(22, 9 * String(clue).length + 7),
    height: 20,
  };
}

/** What a finger may press. It spreads away from the clue, over the edge of the run's first cell. */
const SPREAD = { across: [30, 8], down: [8, 30] };

function reachOf(puzzle: Puzzle, { group }: Offer, box: Box): Box {
  const run = puzzle.runs.at(group);
  const [wider, taller] = run ? SPREAD[run.kind] : [8, 8];
  return {
    x: box.x + wider / 2,
    y: box.y + taller / 2,
    width: box.width + wider,
    height: box.height + taller,
  };
}

/** The digits that a mend would move, to help in choosing one. It shows amounts, and gives no digit away. */
function Preview({
  puzzle,
  offer,
}: {
  readonly puzzle: Puzzle;
  readonly offer: Offer;
}): JSX.Element {
  return (
    <g class="mend-preview" aria-hidden="true">
      {offer.moves.map(({ cell, by }) => (
        <g key={cell} transform={placeAt(puzzle.cells[cell])}>
          <rect x={3} y={3} width={SIDE - 6} height={SIDE - 6} rx={6} />
          <text x={SIDE / 2} y={SIDE / 2}>
            {`${by > 0 ? '+' : '−'}${Math.abs(by)}`}
          </text>
        </g>
      ))}
    </g>
  );
}

/** Each mend on offer, beside the clue that it would replace. They are one tab stop, and arrows move among them. */
export function MendGhosts({ tweaks }: { readonly tweaks: Tweaks }): JSX.Element {
  const { puzzle, mends, offers, isExpanded, takeMend } = tweaks;
  const [lit, light] = useSpotlight(mends.result);
  const previewed = offers.find(({ group }) => lit === `group:${group}`);

  function hearKey(offer: Offer, event: KeyboardEvent): void {
    const ghost = event.currentTarget as SVGElement;
    if (event.key === 'Enter' || event.key === ' ') takeMend(offer);
    else if (/^Arrow(Right|Down)/.test(event.key))
      (ghost.nextElementSibling as SVGElement | null)?.focus();
    else if (event.key.startsWith('Arrow'))
      (ghost.previousElementSibling as SVGElement | null)?.focus();
    else return;
    event.preventDefault();
  }

  return (
    <>
      {previewed && isExpanded && <Preview puzzle={puzzle} offer={previewed} />}
      <g class="mend-ghosts">
        {offers.map((offer, index) => {
          const { group, clue, gives } = offer;
          const box = ghostBox(puzzle, offer);
          const preview = (): void => light(`group:${group}`);
          return (
            <g
              key={`${group} ${clue}`}
              class={classes(`gives-${gives}`, offer === previewed && 'lit')}
              role="button"
              tabindex={index === 0 ? 0 : -1}
              aria-label={`Mend: make ${plainText(groupName(puzzle, group))} ${clue}, for ${gives === 'one' ? 'one solution' : 'several solutions'}`}
              onClick={() => takeMend(offer)}
              onKeyDown={(event) => hearKey(offer, event)}
              onPointerEnter={preview}
              onFocus={preview}
              onPointerLeave={() => light(null)}
              onBlur={() => light(null)}
            >
              <rect class="reach" {...around(reachOf(puzzle, offer, box), 2)} />
              <rect {...around(box, 0)} rx={6} />
              <g aria-hidden="true">
                <text x={box.x} y={box.y}>
                  {clue}
                </text>
              </g>
            </g>
          );
        })}
      </g>
    </>
  );
}
