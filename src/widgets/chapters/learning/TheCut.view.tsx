import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { conflictNumbered, cutStory } from '../../../lib/studies/learning/conflict.ts';
import { encoded } from '../../../lib/studies/learning/encoded.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Switch } from '../../kit/controls/Switch.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { useStepper, type Step } from '../../kit/figure/useStepper.tsx';
import { presetNamed, presetOptions, type Preset } from '../../kit/presets.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { ConflictGraph } from './ConflictGraph.tsx';
import { LessonLine } from './LessonLine.tsx';
import { SearchBoard } from './SearchBoard.tsx';

export interface ConflictPreset extends Preset {
  readonly puzzle: Puzzle;
  /** Which of the search's conflicts, from 0. */
  readonly number: number;
}

interface State {
  readonly preset: string;
  /** The cut, counting from the conflict. */
  readonly step: Step;
  readonly isFormal: boolean;
}

/** A conflict, traced back to its causes. The reader moves the cut, and the clause follows. */
export default function TheCut({
  presets,
  state,
  update,
  act,
}: ViewProps<{ readonly presets: readonly ConflictPreset[] }, State>): JSX.Element {
  const { puzzle, number, name } = presetNamed(presets, state.preset);
  const { isFormal } = state;
  const { encoding, conflict, story } = useMemo(() => {
    const clauses = encoded(puzzle);
    const met = conflictNumbered(clauses, number);
    return { encoding: clauses, conflict: met, story: cutStory(clauses, met) };
  }, [puzzle, number]);
  // The cut is its own slider. A stepper's would run the other way.
  const { step, frame } = useStepper(story);
  const choose = (preset: string): void => act({ preset, step: 0 });
  return (
    <Figure
      class="learning-figure with-lesson cut-figure"
      top={
        <Choice label="Conflict" options={presetOptions(presets)} value={name} onChange={choose} />
      }
      picture={
        <div class="board-and-more the-cut">
          <SearchBoard puzzle={puzzle} position={frame.position} />
          <ConflictGraph
            {...{ encoding, conflict, step, isFormal }}
            onStep={(next) => update({ step: next })}
          />
        </div>
      }
      words={
        <>
          <LessonLine {...{ encoding, isFormal }} clause={frame.cut.clause} />
          <Saying {...frame} />
        </>
      }
      more={
        <Switch
          label="The textbook’s notation"
          isOn={isFormal}
          onChange={(isOn) => update({ isFormal: isOn })}
        />
      }
    />
  );
}
