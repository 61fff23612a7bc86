import type { JSX } from 'preact';

const STROKES = {
  back: 'M14.5 6l-6 6 6 6',
  play: 'M8 6v12l10-6z',
  pause: 'M7.5 6.5h2v11h-2zM14.5 6.5h2v11h-2z',
  screen: 'M5 5h14a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM8.5 20h7',
  more: 'M5 11a1 1 0 1 0 .01 0zM12 11a1 1 0 1 0 .01 0zM19 11a1 1 0 1 0 .01 0z',
  enlarge: 'M10.5 4a6.5 6.5 0 1 0 .01 0zM15.5 15.5L20 20M8 10.5h5M10.5 8v5',
  reduce: 'M10.5 4a6.5 6.5 0 1 0 .01 0zM15.5 15.5L20 20M8 10.5h5',
} as const;

/** The face of a `Button` with the class `icon`, whose label names it. */
export function Icon({ name }: { readonly name: keyof typeof STROKES }): JSX.Element {
  return (
    <svg class={`icon-face icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
