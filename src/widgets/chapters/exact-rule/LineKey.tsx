import type { JSX } from 'preact';
import './graph.css';

const KINDS = { held: 'held', live: 'on a loop', dead: 'on no loop' };

export function LineKey(): JSX.Element {
  return (
    <p class="run-key" aria-hidden="true">
      {Object.entries(KINDS).map(([kind, name]) => (
        <span key={kind} class={kind}>
          {name}
        </span>
      ))}
    </p>
  );
}
