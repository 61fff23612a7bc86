import type { JSX } from 'preact';
import { COVER_SANDBOX } from '../../../lib/formats/parse.ts';

/** Why a text was not read. The sandbox opens in another tab, so that the text stays to be copied. */
export function ProblemText({ message }: { readonly message: string }): JSX.Element {
  if (!message.endsWith(COVER_SANDBOX)) return <>{message}</>;
  return (
    <>
      {message.slice(0, -COVER_SANDBOX.length)}
      <a href={COVER_SANDBOX} target="_blank" rel="noopener">
        open the sandbox
      </a>
      .
    </>
  );
}
