import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { ALL_DIGITS, digitsOf } from '../../../lib/digits/digit-set.ts';
import { questionOf, type Reasoning } from '../../../lib/narration/story/reasoning.ts';
import { groupAt } from '../../../lib/puzzle/model.ts';
import { classes } from '../classes.ts';
import { Button } from '../controls/Button.tsx';
import { Words } from '../text/Words.tsx';
import { NOT_LOADED } from '../lazy.tsx';
import { useJob } from '../worker/useJob.ts';
import { useElementCache } from '../board/useElementCache.ts';
import { answerTo, type Answer, type Asking } from './answer.ts';

/** A longer list scrolls, so its length is told. */
const MOST_IN_SIGHT = 5;

type Props = Asking & Answer;

function Steps({
  puzzle,
  reasoning,
  pointed,
  point,
}: Props & { readonly reasoning: Reasoning }): JSX.Element {
  const keep = useElementCache();
  return (
    <ol class="why-steps">
      {reasoning.steps.map(({ group, sentence }, step) => (
        <li key={step}>
          <button
            type="button"
            tabIndex={0}
            class={classes(pointed === step && 'pointed')}
            onPointerEnter={({ pointerType }) => pointerType === 'mouse' && point(step)}
            onPointerLeave={({ pointerType }) => pointerType === 'mouse' && point(null)}
            onFocus={() => point(step)}
            onBlur={() => point(null)}
            onClick={() => point(step)}
          >
            <span class={`why-badge ${groupAt(puzzle, group).kind}`}>{step + 1}</span>{' '}
            <span>
              {keep(step, JSON.stringify(sentence), () => (
                <Words sentence={sentence} />
              ))}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}

function remarkOn({ fact, cell, shown, request }: Props): string {
  if (request) return 'Working it out…';
  if (fact)
    return 'Taking one run at a time does not show this. It rests on a longer argument, such as trying a digit to see what goes wrong.';
  if (cell === null) return 'Choose a cell to see the few clues that decide it.';
  return shown[cell] === ALL_DIGITS
    ? 'Nothing has been struck from this cell yet. Choose another.'
    : 'This cell is not settled yet. Choose a digit that it has lost.';
}

/** The question, the steps that answer it, and the other questions that its cell allows. */
export function WhyWords(asking: Asking): JSX.Element {
  const props = { ...asking, ...answerTo(asking) };
  const { fact, reasoning, cell, shown, ask, close, takesFocus, request = null, finish } = props;
  const job = useJob('why', request);
  useLayoutEffect(() => {
    if (job.result !== undefined) finish(job.result);
  });
  const lost = cell === null ? [] : digitsOf(ALL_DIGITS & ~shown[cell]);
  return (
    <div class="why">
      <Button class="primary why-button screen-only" takesFocus={takesFocus} onPress={close}>
        Done
      </Button>
      <div aria-live="polite" aria-atomic="true" aria-busy={job.phase === 'working'}>
        <p class="why-question">{fact ? questionOf(fact) : 'Why?'}</p>
        {reasoning && (
          <p class="why-summary">
            {reasoning.summary}
            {reasoning.steps.length > MOST_IN_SIGHT && `, in ${reasoning.steps.length} steps`}.
          </p>
        )}
        {job.phase === 'failed' && <p class="problem">{NOT_LOADED}</p>}
        {job.phase !== 'failed' && reasoning?.premise.length !== 0 && (
          <p class="sentence">
            {reasoning ? <Words sentence={reasoning.premise} /> : remarkOn(props)}
          </p>
        )}
      </div>
      {reasoning && reasoning.steps.length > 0 && (
        <Steps key={JSON.stringify(fact)} {...props} reasoning={reasoning} />
      )}
      {cell !== null && lost.length > 0 && (
        <div class="why-not" role="group" aria-label="Digits that the cell has lost">
          <span>Why not</span>
          {lost.map((digit) => {
            const isAsked = fact?.kind === 'struck' && fact.digit === digit;
            return (
              <Button
                key={digit}
                label={`Why not ${digit}?`}
                pressed={isAsked}
                onPress={() => ask(isAsked ? { cell } : { cell, digit })}
              >
                {digit}
              </Button>
            );
          })}
        </div>
      )}
    </div>
  );
}
