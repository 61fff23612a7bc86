import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Story } from '../../../lib/narration/story/story.ts';
import { numeral } from '../../../lib/narration/words/numbers.ts';
import { plainText } from '../../../lib/narration/words/sentence.ts';
import type { ProblemFrame } from '../../../lib/studies/any-problem/frame.ts';
import { ScrollBox } from '../../kit/controls/ScrollBox.tsx';
import { Switch } from '../../kit/controls/Switch.tsx';
import { useFields } from '../../kit/state/host.ts';

export interface StepListState {
  readonly showsSteps: boolean;
}

interface Props<Frame> {
  readonly story: Story<Frame>;
  /** A second line about a step. */
  readonly detail?: (frame: Frame) => string;
}

const MOST_LISTED = 200;

/** A whole story in words, to check a trace made by hand or to copy as a model answer. */
export function StepList<Frame extends ProblemFrame>({ story, detail }: Props<Frame>): JSX.Element {
  const frames = useMemo(
    () =>
      Array.from({ length: Math.min(story.lastStep + 1, MOST_LISTED) }, (_, step) =>
        story.frameAt(step),
      ),
    [story],
  );
  return (
    <ScrollBox label="Every step">
      <ul class="step-list">
        {frames.map((frame, step) => (
          <li key={step}>
            <b>{frame.title}.</b> {plainText(frame.sentence)}{' '}
            {detail && <span class="hint">{detail(frame)}</span>}
          </li>
        ))}
        {story.lastStep >= MOST_LISTED && (
          <li class="hint">Only the first {numeral(MOST_LISTED)} steps are listed.</li>
        )}
      </ul>
    </ScrollBox>
  );
}

export function StepListSwitch(): JSX.Element {
  const { state, update } = useFields<StepListState>();
  return (
    <Switch
      label="List every step"
      isOn={state.showsSteps}
      onChange={(showsSteps) => update({ showsSteps })}
    />
  );
}
