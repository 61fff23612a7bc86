import type { JSX } from 'preact';
import { counted } from '../../../lib/narration/words/numbers.ts';
import type { Story } from '../../../lib/narration/story/story.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { encoded, type Encoded } from '../../../lib/studies/learning/encoded.ts';
import { unitStory, type UnitFrame } from '../../../lib/studies/learning/unit-story.ts';
import { Pane } from '../../kit/puzzle/Pane.tsx';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import { PuzzleSource } from '../../kit/puzzle/PuzzleSource.tsx';
import { StoryFigure, useStoryPuzzle, type StoryState } from '../../kit/puzzle/StoryFigure.tsx';
import type { Listing } from '../../kit/source/listing.ts';
import { SourceSwitch, type SourceState } from '../../kit/source/WithSource.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Sketch } from '../common/Sketch.tsx';
import { CLAUSE_HEIGHT, ClauseChips } from './ClauseChips.tsx';
import './learning.css';

interface Props {
  readonly puzzle: Puzzle;
  readonly listing: Listing<'force' | 'conflict'>;
}

type Told = UnitFrame & { readonly encoding: Encoded };

const WIDTH = 330;

function tell(puzzle: Puzzle): Story<Told> {
  const encoding = encoded(puzzle);
  const { lastStep, frameAt } = unitStory(encoding);
  return { lastStep, frameAt: (step) => ({ ...frameAt(step), encoding }) };
}

function ClauseAtWork({ clause, encoding }: Told): JSX.Element {
  const { literals = [], forced, others = 0 } = clause ?? {};
  const heading =
    others > 0 ? `The clause, and ${counted(others, 'more', 'more')} like it:` : 'The clause:';
  return (
    <Sketch class="clause-at-work" width={WIDTH} height={CLAUSE_HEIGHT} label="The clause at work">
      {clause && (
        <ClauseChips
          {...{ encoding, heading }}
          clause={literals}
          lookOf={(literal) => (literal === forced ? 'forced' : 'false')}
          width={WIDTH}
          top={0}
        />
      )}
    </Sketch>
  );
}

/** Unit propagation on a puzzle's clauses, with the clause of each step. */
export default function Units({
  puzzle,
  listing,
}: ViewProps<Props, StoryState & SourceState>): JSX.Element {
  return (
    <StoryFigure
      tweaks={useStoryPuzzle({ original: puzzle })}
      class="learning-figure"
      tell={tell}
      beat={2200}
      more={<SourceSwitch />}
      picture={(_, frame) => {
        const told = frame as Told;
        return (
          <PuzzleSource
            listing={listing}
            lit={told.clause && (told.clause.forced ? 'force' : 'conflict')}
          >
            <div class="board-and-more unit-steps">
              <div class="search-board">
                <PuzzleBoard written={told.written} />
              </div>
              <Pane>
                <ClauseAtWork {...told} />
              </Pane>
            </div>
          </PuzzleSource>
        );
      }}
    />
  );
}
