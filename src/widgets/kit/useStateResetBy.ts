import { useState } from 'preact/hooks';

/**
 * State that is about something else, as a refusal is about a puzzle, and is forgotten when that
 * changes. What is set along with such a change names the subject to come.
 */
export function useStateResetBy<Value, Subject>(
  subject: Subject,
): [Value | undefined, (value: Value | undefined, about?: Subject) => void] {
  const [kept, keep] = useState<{ value: Value | undefined; about: Subject }>();
  const holds = kept?.about === subject;
  if (kept && !holds) keep(undefined);
  return [holds ? kept?.value : undefined, (value, about = subject) => keep({ value, about })];
}
