import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { RepairFilm } from '../../../lib/studies/designing/repair-film.ts';
import { candidatesOfAnswer } from '../../../lib/propagate/candidates.ts';
import { cluedFrom } from '../../../lib/puzzle/clues.ts';
import { differingCells } from '../../../lib/search/rivals.ts';
import { storyOf } from '../../../lib/narration/story/story.ts';
import { counted } from '../../../lib/narration/words/numbers.ts';
import { say } from '../../../lib/narration/words/sentence.ts';
import { Board } from '../../kit/board/Board.tsx';
import { GuessLayer } from '../../kit/board/GuessLayer.tsx';
import { Button } from '../../kit/controls/Button.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { useStepper, type Step } from '../../kit/figure/useStepper.tsx';
import { Saying } from '../../kit/text/Narration.tsx';
import { JobStatus } from '../../kit/worker/JobStatus.tsx';
import { useJob } from '../../kit/worker/useJob.ts';
import './drafts.css';

interface State {
  /** 0 is the film made at build time. */
  readonly seed: number;
  readonly step: Step;
}

/** The generator at work, one improvement a step. */
export default function Drafts({
  film: first,
  state,
  update,
}: ViewProps<{ readonly film: RepairFilm }, State>): JSX.Element {
  const job = useJob('repair', state.seed === 0 ? null : state.seed);
  const { layout, drafts } = (state.seed > 0 && job.latest) || first;
  const story = useMemo(() => storyOf(drafts.map((draft) => () => draft)), [drafts]);
  const { step, frame, stepper } = useStepper(story, { beat: 600 });
  const { answer, openCells, spare } = frame;
  const changed = step === 0 ? [] : differingCells(drafts[step - 1].answer, answer);

  const lead =
    step === 0
      ? 'The sums of random digits leave'
      : `Changing the ringed ${changed.length === 1 ? 'digit' : 'digits'} leaves`;
  const doubt =
    openCells.length === 0
      ? 'no cell in doubt, so the solution is unique'
      : `${counted(openCells.length, 'yellow cell')} in doubt, with ${counted(spare, 'candidate')} too many`;
  const puzzle = cluedFrom(layout, answer);

  return (
    <Figure
      class="repair"
      more={
        <Button
          disabled={job.phase === 'working'}
          onPress={() => update({ seed: state.seed + 1, step: 0 })}
        >
          Another board
        </Button>
      }
      notice={<JobStatus job={job} working="Repairing…" />}
      picture={
        <Board puzzle={puzzle} view={{ candidates: candidatesOfAnswer(answer), cells: openCells }}>
          <GuessLayer puzzle={puzzle} cells={changed} />
        </Board>
      }
      controls={stepper}
      words={<Saying title={`Draft ${step + 1}`} sentence={say`${lead} ${doubt}.`} />}
    />
  );
}
