import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Exercise } from '../../../lib/exercises/exercise.ts';
import { decodeLink, encodeLink, LinkError } from '../../kit/link/codec.ts';
import { CopyField } from '../../kit/link/CopyField.tsx';
import { addressWith } from '../../kit/page/fragment.ts';

export interface Shared {
  readonly stage: string;
  readonly code: string;
}

const LONGEST_CODE = 50_000;

export async function readShared({ parts }: Exercise, value: string): Promise<Shared> {
  const { stage, code } = (await decodeLink(value)).data;
  const known = parts.find(({ id }) => id === stage);
  if (!known || typeof code !== 'string')
    throw new LinkError('This link is damaged: it holds no code for this exercise.');
  if (code.length > LONGEST_CODE)
    throw new LinkError(`This link holds more than ${LONGEST_CODE} characters of code.`);
  return { stage: known.id, code };
}

export function CodeLink({ id, stage, code }: Shared & { readonly id: string }): JSX.Element {
  const [address, setAddress] = useState('');
  useEffect(() => {
    void encodeLink({ stage, code }).then((value) => setAddress(addressWith(id, value)));
  }, [id, stage, code]);
  return code.length > LONGEST_CODE ? (
    <p class="problem">A link can hold up to {LONGEST_CODE} characters of code.</p>
  ) : (
    <CopyField label="A link to this code" value={address} />
  );
}
