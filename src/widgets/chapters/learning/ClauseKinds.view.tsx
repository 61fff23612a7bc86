import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { only } from '../../../lib/digits/digit-set.ts';
import { say } from '../../../lib/narration/words/sentence.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import {
  clausesUpTo,
  describeStage,
  isTrue,
  KINDS,
  type Stage,
  type Switches,
} from '../../../lib/studies/learning/clause-kinds.ts';
import { encoded } from '../../../lib/studies/learning/encoded.ts';
import { Board } from '../../kit/board/Board.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { useStepper, type Step } from '../../kit/figure/useStepper.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { Sketch } from '../common/Sketch.tsx';
import { CLAUSE_HEIGHT, ClauseChips } from './ClauseChips.tsx';
import { Switchboard, SWITCHBOARD } from './Switchboard.tsx';
import './learning.css';

interface Props {
  readonly puzzle: Puzzle;
  readonly stages: readonly Stage[];
}

interface State {
  /** How many kinds of clause have been written. */
  readonly step: Step;
  /** The reader's own setting, and the step at which it was made. */
  readonly setting: { readonly step: number; readonly switches: Switches } | null;
}

/** One run as yes-or-no variables. Each step adds a kind of clause, and opens on a setting that only it catches. */
export default function ClauseKinds({
  puzzle,
  stages,
  state: { setting },
  act,
}: ViewProps<Props, State>): JSX.Element {
  const encoding = useMemo(() => encoded(puzzle), [puzzle]);
  const story = useMemo(
    () => ({
      lastStep: KINDS.length,
      frameAt: (kinds: number) => describeStage(encoding, stages, kinds),
    }),
    [encoding, stages],
  );
  const { step, frame, stepper } = useStepper(story, { beat: 4000 });
  const switches = setting?.step === step ? setting.switches : stages[step].example;
  const written = clausesUpTo(encoding, step).map((index) => encoding.clauses[index]);
  const broken = written.find((clause) => !clause.some((literal) => isTrue(switches, literal)));
  const clause = broken ?? written.at(clausesUpTo(encoding, Math.max(0, step - 1)).length) ?? [];
  const candidates = puzzle.cells.map((_, own) =>
    encoding.statements.reduce(
      (digits, each, index) =>
        'cell' in each && each.cell === own && isTrue(switches, index + 1)
          ? digits | only(each.digit)
          : digits,
      0,
    ),
  );
  const heading = broken
    ? 'This clause is false:'
    : step > 0
      ? 'Every clause so far holds, such as:'
      : '';
  return (
    <Figure
      class="learning-figure clause-kinds"
      picture={
        <div class="board-and-more">
          <div class="search-board">
            <Board
              puzzle={puzzle}
              view={{ candidates }}
              crop={{ row: 1, col: 0, rows: 1, cols: puzzle.cols + 1 }}
            />
          </div>
          <Sketch
            class={broken && 'has-broken'}
            width={SWITCHBOARD.width}
            height={SWITCHBOARD.height + CLAUSE_HEIGHT}
            role="group"
            label={`The variables. ${broken ? 'A clause is false.' : 'No clause is false.'}`}
          >
            <Switchboard
              {...{ encoding, switches, clause }}
              onFlip={(variable) =>
                act({ setting: { step, switches: switches ^ (1 << (variable - 1)) } })
              }
            />
            <ClauseChips
              {...{ encoding, clause, heading }}
              lookOf={(literal) => (isTrue(switches, literal) ? 'true' : 'false')}
              width={SWITCHBOARD.width}
              top={SWITCHBOARD.height}
            />
          </Sketch>
        </div>
      }
      words={<Saying title={`Step ${step}`} sentence={say`${frame}`} />}
      controls={stepper}
    />
  );
}
