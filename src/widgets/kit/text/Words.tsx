import type { JSX } from 'preact';
import type { Part, Sentence } from '../../../lib/narration/words/sentence.ts';
import { classes } from '../classes.ts';
import type { Spot } from '../page/channel.ts';
import { useSpotlight } from '../state/spotlight.ts';
import './text.css';

interface Props {
  readonly sentence: Sentence;
  /** Shows which of two runs with one name is meant, where the board does not. */
  readonly showWhere?: boolean;
}

function Reference({
  part,
  showWhere,
}: {
  readonly part: Extract<Part, { type: 'group' | 'cell' }>;
  readonly showWhere: boolean;
}): JSX.Element {
  const isGroup = part.type === 'group';
  const spot: Spot = isGroup ? `group:${part.group}` : `cell:${part.cell}`;
  const [lit, light] = useSpotlight(spot);
  return (
    <>
      <span
        class={classes('term', isGroup ? part.kind : 'cell', lit === spot && 'lit')}
        onPointerEnter={() => light(spot)}
        onPointerLeave={() => light(null)}
      >
        {part.text}
      </span>
      {isGroup && part.where && (
        <span class={showWhere ? 'where' : 'visually-hidden'}> ({part.where})</span>
      )}
    </>
  );
}

/** Whether the sentence calls another run by the same name, as in “4 across breaks 4 across”. */
function hasNamesake(part: Part, sentence: Sentence): boolean {
  return (
    part.type === 'group' &&
    sentence.some(
      (other) => other.type === 'group' && other.text === part.text && other.group !== part.group,
    )
  );
}

/** A sentence from the library, with its runs and cells tied to the figure's board. */
export function Words({ sentence, showWhere = false }: Props): JSX.Element {
  return (
    <>
      {sentence.map((part, index) => {
        if (part.type === 'group' || part.type === 'cell')
          return (
            <Reference
              key={index}
              part={part}
              showWhere={showWhere || hasNamesake(part, sentence)}
            />
          );
        if (part.type === 'prompt')
          return (
            <span key={index} class="screen-only">
              {part.text}
            </span>
          );
        return part.type === 'digits' ? <b key={index}>{part.text}</b> : part.text;
      })}
    </>
  );
}
