import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { numeral } from '../../../lib/narration/words/numbers.ts';
import './search-panels.css';

interface Props {
  readonly panels: readonly { readonly label: string; readonly content: ComponentChildren }[];
  /** Without these two, the panels are only looked at. */
  readonly followed?: number;
  readonly onFollow?: (panel: number) => void;
}

/** Searches side by side. A press on one has the rest of the figure follow it. */
export function SearchPanels({ panels, followed, onFollow }: Props): JSX.Element {
  const group = useId();
  return (
    <div
      class="searches"
      role={onFollow && 'radiogroup'}
      aria-label={onFollow && 'The search that the board follows'}
    >
      {panels.map(({ label, content }, index) => (
        <div key={index} class="one-search">
          {onFollow ? (
            <label>
              <input
                type="radio"
                name={group}
                checked={index === followed}
                onChange={() => onFollow(index)}
              />
              {label}
            </label>
          ) : (
            <p class="search-name">{label}</p>
          )}
          {content}
        </div>
      ))}
    </div>
  );
}

interface CountProps {
  readonly sofar: number;
  readonly total: number;
  readonly isCapped: boolean;
  readonly noun?: string;
}

export function TreeCount({ sofar, total, isCapped, noun = 'node' }: CountProps): JSX.Element {
  return (
    <p class="tree-count">
      <b>{numeral(Math.min(sofar, total))}</b> of {isCapped && 'over '}
      {numeral(total)} {total === 1 ? noun : `${noun}s`}
    </p>
  );
}
