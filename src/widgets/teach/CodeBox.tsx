import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { codeOf, readCode } from '../../lib/design/worksheet-code.ts';
import type { WorksheetSet } from '../../lib/design/worksheet-set.ts';
import { Button } from '../kit/controls/Button.tsx';

interface Props {
  readonly id: string;
  /** The set on show. A refusal lasts only until it changes. */
  readonly shown: WorksheetSet | null;
  readonly onSet: (set: WorksheetSet) => void;
}

/** Takes the code from a printed sheet. */
export function CodeBox({ id, shown, onSet }: Props): JSX.Element {
  const [typed, setTyped] = useState('');
  const [refusal, setRefusal] = useState<{ problem: string; shown: Props['shown'] }>();
  const [found, setFound] = useState<string>();
  const problem = refusal?.shown === shown && refusal.problem;

  function find(): void {
    const reading = readCode(typed);
    setFound(undefined);
    if ('problem' in reading) return setRefusal({ ...reading, shown });
    setTyped('');
    setFound(codeOf(reading.set));
    onSet(reading.set);
  }

  return (
    <div class="code-box button-row">
      <label class="field">
        Code from a printed sheet
        <input
          value={typed}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          aria-invalid={Boolean(problem)}
          aria-describedby={`${id}-problem`}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            setRefusal(undefined);
            setFound(undefined);
          }}
          onKeyDown={({ key }) => key === 'Enter' && find()}
        />
      </label>
      <Button secondClick="ignored" onPress={find}>
        Find its answers
      </Button>
      <p id={`${id}-problem`} class="problem" role="alert">
        {problem}
      </p>
      <p class="hint" aria-live="polite">
        {shown &&
          found === codeOf(shown) &&
          `Found ${found}. Its puzzles and their answers are below.`}
      </p>
    </div>
  );
}
