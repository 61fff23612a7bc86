import type { ComponentChildren, JSX } from 'preact';
import { classes } from '../classes.ts';
import { hearUndoKeys, type Undo } from '../state/undo.ts';
import { useHost } from '../state/host.ts';
import { MoreContext, Tools } from './Tools.tsx';
import '../translation/survive.ts';
import './figure.css';

export interface Slots {
  /** One choice of what the picture shows. */
  readonly top?: ComponentChildren;
  readonly picture: ComponentChildren;
  /** One sentence. Its room is fixed by `--lines`, so that the controls stay put. */
  readonly words?: ComponentChildren;
  /** One line. */
  readonly controls?: ComponentChildren;
  readonly status?: ComponentChildren;
  /** Whatever comes and goes. It is last, so that it moves no control. */
  readonly notice?: ComponentChildren;
  /** Settings that most readers never need. They are shown under More. */
  readonly more?: ComponentChildren;
  /** For long words about a large picture: on a wide screen they stand beside it. */
  readonly isBeside?: boolean;
  readonly class?: string;
  /** For a caption that changes with the figure. */
  readonly caption?: string;
  /** Hears the keys pressed anywhere in the frame. */
  readonly onKeyDown?: (event: KeyboardEvent) => void;
  /** What Ctrl+Z drives, if not the figure's own history. */
  readonly undo?: Undo;
}

/** The frame of every figure: a picture, a sentence and a line of control. Its host supplies the tools. */
export function Figure({
  isBeside,
  class: extra,
  onKeyDown,
  undo,
  caption: own,
  more,
  ...slots
}: Slots): JSX.Element {
  const host = useHost();
  function hearKey(event: KeyboardEvent): void {
    hearUndoKeys(event, undo ?? host.undo);
    onKeyDown?.(event);
  }
  const slot = (name: keyof typeof slots): ComponentChildren =>
    slots[name] && <div class={`frame-${name}`}>{slots[name]}</div>;
  const caption = own ?? host.caption;
  return (
    <figure
      id={host.isStaged ? undefined : host.id}
      class={classes('figure', extra)}
      data-presenting={host.isStaged ? host.id : undefined}
    >
      <div class={classes('frame', isBeside && 'beside')} role="presentation" onKeyDown={hearKey}>
        {slot('top')}
        {slot('picture')}
        <div class="frame-foot">
          {slot('words')}
          {slot('controls')}
          {slot('status')}
          {slot('notice')}
        </div>
      </div>
      <MoreContext.Provider value={{ caption, settings: more, onKeyDown: hearKey }}>
        {host.tools || (more && <Tools />)}
      </MoreContext.Provider>
      {caption && !host.isStaged && <figcaption class="visually-hidden">{caption}</figcaption>}
    </figure>
  );
}
