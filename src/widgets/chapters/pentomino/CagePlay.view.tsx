import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { allowedIn } from '../../../lib/studies/pentomino/allowed.ts';
import { Switch } from '../../kit/controls/Switch.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { useHost, type ViewProps } from '../../kit/state/host.ts';
import { usePlayedBoard, type BoardsProps, type BoardsState } from '../common/usePlayedBoard.ts';
import { AllowedRows, describeAllowed } from './AllowedRows.tsx';
import { Camera } from './Camera.tsx';
import { CloseUp } from './CloseUp.tsx';
import './two-panes.css';

/** With more columns than this, a board's squares are small. */
const MOST_COLUMNS_LARGE = 6;

/** A caged puzzle to play, beside what the chosen cell's clues allow it. */
export default function CagePlay(props: ViewProps<BoardsProps, BoardsState>): JSX.Element {
  const { puzzle, position, slots } = usePlayedBoard(props);
  const [isHelped, setHelped] = useState(useHost().handout === undefined);
  const { selected: cell, solving } = props.state;
  const allowed = allowedIn(puzzle, position.entries, cell);
  const isLarge = puzzle.cols > MOST_COLUMNS_LARGE;
  return (
    <Figure
      class="playable playing cage-figure cage-play"
      {...slots}
      picture={
        <div class="two-panes">
          {isLarge ? <Camera staysBack={solving !== null}>{slots.picture}</Camera> : slots.picture}
          {isHelped && solving === null && (
            <CloseUp
              {...{ puzzle, cell, position }}
              groups={allowed.byGroup.map(({ group }) => group)}
              label={describeAllowed(puzzle, allowed)}
              enlarges={isLarge}
              onCell={(selected) => props.update({ selected })}
            >
              <AllowedRows puzzle={puzzle} allowed={allowed} />
            </CloseUp>
          )}
        </div>
      }
      more={
        slots.more && (
          <>
            {slots.more}
            <Switch label="Show what the clues allow" isOn={isHelped} onChange={setHelped} />
          </>
        )
      }
    />
  );
}
