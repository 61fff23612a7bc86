import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { digitsOf } from '../../../lib/digits/digit-set.ts';
import { groupItem } from '../../../lib/encode/encoding.ts';
import { tileItem } from '../../../lib/encode/tiles.ts';
import { journeyOf } from '../../../lib/narration/story/cover/tile-moves.ts';
import { groupsOf, setsOf, type Puzzle } from '../../../lib/puzzle/model.ts';
import type { AttemptFrame } from '../../../lib/studies/kakuro-as-xcc/attempt-frames.ts';
import type { EncodingVersion } from '../../../lib/studies/kakuro-as-xcc/encoding-attempts.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { useJob } from '../../kit/worker/useJob.ts';
import type { StoryState } from '../../kit/puzzle/StoryFigure.tsx';
import { usePuzzle } from '../../kit/puzzle/usePuzzle.ts';
import { RunChecks } from './RunChecks.tsx';
import { flagsOf, type Table } from './table.ts';
import { TileTable } from './TileTable.tsx';
import { WorkedFigure } from './WorkedFigure.tsx';

interface Props {
  readonly puzzle: Puzzle;
  /** Null for every version in turn. */
  readonly version: EncodingVersion | null;
  /** Null for a reader's puzzle. */
  readonly frames: AttemptFrame[] | null;
}

function tableOfAttempt(puzzle: Puzzle, frame: AttemptFrame | undefined): Table {
  const { version = 'cells', played = [], flawed } = frame ?? {};
  const flags = version === 'colours' || version === 'primary' ? flagsOf(played) : [];
  const leftovers = (version === 'primary' ? flags : []).flatMap(({ group, set: used }) =>
    setsOf(groupsOf(puzzle)[group])
      .filter((set) => set !== used)
      .flatMap((set) => digitsOf(set).map((digit) => tileItem({ group, set, digit }))),
  );
  return {
    puzzle,
    played,
    flags,
    inPlay: flawed === undefined ? [] : [flawed],
    trails: played
      .map(journeyOf)
      .map(({ tiles, goal }) => ({ goal, tiles: tiles.filter(({ group }) => group === flawed) })),
    marked: [],
    faulty: flawed === undefined ? leftovers : [groupItem(flawed)],
  };
}

/** A cover that an unfinished encoding accepts, with the parts that this encoding has. */
export default function Attempts({
  puzzle,
  version,
  frames,
}: ViewProps<Props, StoryState>): JSX.Element {
  const tweaks = usePuzzle({ original: puzzle });
  const asked = useMemo(() => ({ puzzle: tweaks.puzzle, version }), [tweaks.puzzle, version]);
  const job = useJob('attempts', asked, tweaks.isEdited ? null : frames);
  return (
    <WorkedFigure
      tweaks={tweaks}
      job={job}
      beat={3000}
      viewOf={(frame) => frame}
      picture={(frame) => (
        <TileTable
          table={tableOfAttempt(tweaks.puzzle, frame)}
          parts={{ isBare: version === 'cells' }}
        >
          {(frame?.version ?? version) === 'cells' && (
            <RunChecks puzzle={tweaks.puzzle} faults={frame?.faults ?? []} />
          )}
        </TileTable>
      )}
    />
  );
}
