import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { freshSeed, SIDES, sizeRefusal, type Order } from '../../../lib/design/order.ts';
import { LEVELS, type Level } from '../../../lib/explain/grade.ts';
import { openLayout } from '../../../lib/design/squares.ts';
import { MAX_SIDE_SHOWN } from '../../kit/board/limits.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Dial } from '../../kit/controls/Dial.tsx';
import { JobStatus } from '../../kit/worker/JobStatus.tsx';
import { useJob } from '../../kit/worker/useJob.ts';
import type { Titled } from '../../kit/saved/opening.ts';

interface Props {
  /** Once this is false, any puzzle being made is abandoned. */
  readonly isWanted: boolean;
  readonly onMade: (titled: Titled) => void;
  readonly onBlank: (titled: Titled) => void;
}

/** A generated puzzle, or an empty grid to draw on. */
export function NewPuzzle({ isWanted, onMade, onBlank }: Props): JSX.Element {
  const [[rows, cols], setSize] = useState([8, 8]);
  const [level, setLevel] = useState<Level>('medium');
  const [order, setOrder] = useState<Order | null>(null);
  const job = useJob('generate', isWanted ? order : null);
  const isInRange = [rows, cols].every((side) => side >= SIDES.least && side <= SIDES.most);
  const refusal = isInRange && sizeRefusal(rows, cols);

  useEffect(() => {
    const puzzle = job.result?.puzzle;
    if (puzzle || !isWanted) setOrder(null);
    if (puzzle && order)
      onMade({ title: `${order.rows}×${order.cols} ${order.level}, no. ${order.seed}`, puzzle });
  }, [job.result, isWanted, order, onMade]);

  return (
    <>
      <div class="dials">
        <Dial
          label="Rows"
          value={rows}
          least={1}
          most={MAX_SIDE_SHOWN}
          onChange={(next) => setSize([next, cols])}
        />
        <Dial
          label="Columns"
          value={cols}
          least={1}
          most={MAX_SIDE_SHOWN}
          onChange={(next) => setSize([rows, next])}
        />
      </div>
      <p class="hint">
        Leave out the top row and left column of clues. The generator makes {SIDES.least} to{' '}
        {SIDES.most} each way. {refusal}
      </p>
      <div class="button-row">
        <Button onPress={() => onBlank({ title: 'My own grid', puzzle: openLayout(rows, cols) })}>
          Draw it myself
        </Button>
        <Button
          class="primary"
          disabled={!isInRange || Boolean(refusal) || job.phase === 'working'}
          onPress={() => setOrder({ rows, cols, level, seed: freshSeed() })}
        >
          Generate
        </Button>
        <Choice
          label="Level"
          options={LEVELS.map((each) => [each, each])}
          value={level}
          onChange={setLevel}
        />
        <JobStatus
          job={job}
          working={`${Math.round(100 * (job.progress?.settled ?? 0))}% of the cells are settled…`}
          done={job.result?.problem}
        />
      </div>
    </>
  );
}
