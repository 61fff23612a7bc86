import type { JSX } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { counted, numeral } from '../../lib/narration/words/numbers.ts';
import { piecesOf } from './maths.ts';
import { useTypesetter } from './Words.tsx';

interface Props {
  readonly label: string;
  readonly hint?: string;
  readonly value: string | undefined;
  readonly longest: number;
  /** With none it is a single line. */
  readonly rows?: number;
  readonly onChange: (value: string) => void;
}

const LONGEST_QUOTED = 30;

/** Why the first formula that is shown as typed is so. */
function useMathsProblem(words: string): string | undefined {
  const pieces = useMemo(() => piecesOf(words), [words]);
  const typesetter = useTypesetter(pieces);
  const refused = useMemo(
    () => typesetter?.typeset(pieces).pieces.find(({ refusal }) => refusal),
    [pieces, typesetter],
  );
  if (!refused) return undefined;
  const { text, refusal } = refused;
  const quoted = text.length > LONGEST_QUOTED ? `${text.slice(0, LONGEST_QUOTED)}…` : text;
  return `“${quoted}” will be shown as you typed it. ${refusal}`;
}

/** Words past the limit stay in the box, to be cut down, where `maxlength` would drop them unseen. */
export function WordsField({ label, hint, value, longest, rows, onChange }: Props): JSX.Element {
  const id = useId();
  const [tooLong, setTooLong] = useState<string>();
  const mathsProblem = useMathsProblem(value ?? '');
  function hear({ currentTarget }: { currentTarget: { value: string } }): void {
    const typed = currentTarget.value;
    setTooLong(typed.length > longest ? typed : undefined);
    onChange(typed.slice(0, longest));
  }
  const box = {
    id,
    value: tooLong ?? value ?? '',
    'aria-describedby': `${id}-hint`,
    'aria-invalid': tooLong !== undefined,
    onInput: hear,
  };
  return (
    <div class="words-field">
      <div>
        <label for={id}>{label}</label> <span id={`${id}-hint`}>{hint}</span>
      </div>
      {rows ? <textarea {...box} rows={rows} /> : <input {...box} type="text" autocomplete="off" />}
      {mathsProblem && (
        <p class="problem maths-problem" role="status">
          {mathsProblem}
        </p>
      )}
      {tooLong && (
        <p class="problem" role="alert">
          {`This is ${counted(tooLong.length - longest, 'character')} too long. Only the first ${numeral(longest)} are saved.`}
        </p>
      )}
    </div>
  );
}
