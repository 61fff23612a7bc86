import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  branchesOf,
  danceStory,
  GRAINS,
  stepReaching,
  type DanceFrame,
  type Grain,
} from '../../../lib/narration/story/cover/dance-story.ts';
import { NO_STORY } from '../../../lib/narration/story/cover/cover-story.ts';
import { describeDeed, optionsIn } from '../../../lib/narration/words/dance.ts';
import { recordDance } from '../../../lib/xcc/dance-record.ts';
import { classes } from '../../kit/classes.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Switch } from '../../kit/controls/Switch.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { useStepper, type Step } from '../../kit/figure/useStepper.tsx';
import { useMove } from '../../kit/motion/useTransition.ts';
import { SourceSwitch, WithSource, type SourceState } from '../../kit/source/WithSource.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { placeInSource, type DanceListings } from './dance-source.ts';
import { DanceTree } from './DanceTree.tsx';
import { LinkedColumns } from './LinkedColumns.tsx';
import { ownDancers, usualDancers, type Dancers } from './own-problem.ts';
import { ProblemChoice, type OwnText } from './ProblemChoice.tsx';
import type { NamedProblem } from './problems.ts';
import { UndoStack } from './UndoStack.tsx';
import { WideLinks } from './WideLinks.tsx';
import './cover-refusal.css';
import './dance.css';

export interface DanceProps extends NamedProblem {
  /** What the problem is called, beside the reader's. */
  readonly label: string;
  /** The record of the search that stands beside the links. */
  readonly record: 'stack' | 'tree';
  readonly listings: DanceListings;
}

interface State extends SourceState, OwnText {
  readonly grain: Grain;
  readonly step: Step;
  readonly showsBoth: boolean;
}

/** The links of a small problem, as Algorithm C moves them. */
export default function Dance(props: ViewProps<DanceProps, State>): JSX.Element {
  const { problem: usual, names: usualNames, record, listings, update } = props;
  const { grain, showsBoth, text } = props.state;
  const isOwn = text !== null;
  const read = useMemo(
    () => (text === null ? usualDancers({ problem: usual, names: usualNames }) : ownDancers(text)),
    [text, usual, usualNames],
  );
  const dancers = typeof read === 'string' ? null : read;
  const moments = useMemo(() => (dancers ? recordDance(dancers.problem) : []), [dancers]);
  const story = useMemo(
    () => (dancers ? danceStory(dancers.problem, dancers.naming, moments, grain) : NO_STORY),
    [dancers, moments, grain],
  );
  const { step, frame, stepper } = useStepper<DanceFrame | null>(story, { beat: 2400 });
  const move = useMove();

  function floor({ problem, names, naming }: Dancers, now: DanceFrame): JSX.Element {
    const [routine, lit] = placeInSource(now);
    const undoing = move?.way === -1 ? story.frameAt(step + 1)?.moved.toReversed() : undefined;
    const links = (
      <LinkedColumns
        key={text}
        {...{ problem, names }}
        frame={now}
        movers={undoing ?? now.moved}
        duration={move?.way ? move.duration : 0}
      />
    );
    return (
      <WithSource listing={listings[routine]} lit={lit}>
        <div class={classes('dance-floor', isOwn && 'own')}>
          {isOwn ? <WideLinks frame={now}>{links}</WideLinks> : links}
          {(record === 'stack' || showsBoth) && (
            <UndoStack
              deeds={now.stack.map((deed) => describeDeed(problem, naming, deed)).reverse()}
            />
          )}
          {(record === 'tree' || showsBoth) && (
            <DanceTree
              branches={branchesOf(moments)}
              names={names}
              isNumbered={isOwn}
              time={now.time}
              depth={optionsIn(now.stack, 'take').length}
              onChoose={(time) => update({ step: stepReaching(moments, grain, time) })}
            />
          )}
        </div>
      </WithSource>
    );
  }

  return (
    <Figure
      class="dance"
      picture={dancers && frame ? floor(dancers, frame) : <p class="cover-refusal">{read}</p>}
      controls={frame && stepper}
      words={frame && <Saying {...frame} />}
      more={
        <>
          <ProblemChoice usual={props.label} />
          <Choice
            label="Step by"
            options={GRAINS.map((each) => [each, each])}
            value={grain}
            onChange={(next) =>
              update({ grain: next, step: frame ? stepReaching(moments, next, frame.time) : 0 })
            }
          />
          <Switch
            label={record === 'stack' ? 'Show the search tree' : 'Show the stack'}
            isOn={showsBoth}
            onChange={(isOn) => update({ showsBoth: isOn })}
          />
          <SourceSwitch />
        </>
      }
    />
  );
}
