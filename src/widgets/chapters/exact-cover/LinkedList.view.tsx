import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { MoveButtons } from '../../kit/figure/MoveButtons.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { dance, isWhole, NAMES, type Dance } from './list-presses.ts';
import { describePress, reading } from './list-words.ts';
import './linked-list.css';

const GAP = 72;
const RADIUS = 19;
const [LINE, DROP] = [62, 78];
/** The start is drawn at both ends, since the list is a circle. */
const END = NAMES.length;

function Arrow({
  state,
  from,
  to,
  way,
}: {
  readonly state: Dance;
  readonly from: number;
  readonly to: number;
  readonly way: 1 | -1;
}): JSX.Element {
  const at = (place: number): [number, number] => [
    30 + place * GAP,
    LINE + (state.out.includes(place) ? DROP : 0),
  ];
  const [[x1, y1], [x2, y2]] = [at(from), at(to)];
  // Forward links bow upwards and backward links downwards, by more the further they reach.
  const length = Math.hypot(x2 - x1, y2 - y1);
  const bow = state.out.includes(from) ? 0 : (y1 === y2 ? 0.32 : 0.12) * length - 4;
  const [cx, cy] = [(x1 + x2) / 2, (y1 + y2) / 2 - way * bow];
  const edge = (x: number, y: number, gap: number): string => {
    const away = Math.hypot(cx - x, cy - y) || 1;
    return `${x + ((cx - x) * gap) / away} ${y + ((cy - y) * gap) / away}`;
  };
  return (
    <path
      class={classes('link', state.out.includes(from) && 'kept')}
      d={`M${edge(x1, y1, RADIUS)}Q${cx} ${cy} ${edge(x2, y2, RADIUS + 3)}`}
      marker-end="url(#arrowhead)"
    />
  );
}

/** A doubly linked list whose nodes the reader takes out and puts back, in any order. */
export default function LinkedList({
  state: { presses },
  update,
  act,
}: ViewProps<object, { readonly presses: readonly number[] }>): JSX.Element {
  const state = dance(presses);
  const { ring, out } = state;
  const press = (node: number): void => act({ presses: [...presses, node] });
  const places = [...NAMES.keys(), END];

  return (
    <Figure
      class="links"
      picture={
        <svg
          viewBox="0 0 420 172"
          role="img"
          aria-label={`A linked list. Forwards it reads ${reading(ring.next)}.`}
        >
          <marker
            id="arrowhead"
            viewBox="0 0 8 8"
            refX={6}
            refY={4}
            markerWidth={5}
            markerHeight={5}
            orient="auto"
          >
            <path d="M0 0L8 4L0 8z" />
          </marker>
          {places.map((place) => (
            <g key={place}>
              {place < END && (
                <Arrow state={state} from={place} to={ring.next[place] || END} way={1} />
              )}
              {place > 0 && (
                <Arrow state={state} from={place} to={ring.previous[place % END]} way={-1} />
              )}
            </g>
          ))}
          {places.map((place) => (
            <g
              key={place}
              class={classes(
                'link-node',
                place % END === 0 && 'head',
                out.includes(place) && 'out',
              )}
              transform={`translate(${30 + place * GAP} ${LINE + (out.includes(place) ? DROP : 0)})`}
              onClick={place % END === 0 ? undefined : () => press(place)}
            >
              <circle r={RADIUS} />
              <text>{NAMES[place % END]}</text>
            </g>
          ))}
        </svg>
      }
      controls={
        <>
          <div class="link-buttons">
            {places.slice(1, END).map((node) => (
              <Button key={node} onPress={() => press(node)}>
                {out.includes(node) ? `Put ${NAMES[node]} back` : `Take ${NAMES[node]} out`}
              </Button>
            ))}
          </div>
          <MoveButtons
            hasMoves={presses.length > 0}
            onDropLast={() => update({ presses: presses.slice(0, -1) })}
            onStartAgain={() => act({ presses: [] })}
          />
        </>
      }
      words={
        <div aria-live="polite" aria-atomic="true">
          <p class={classes('eyebrow', !isWhole(state) && 'contradiction')}>
            {isWhole(state) ? 'The links agree' : 'A broken list'}
          </p>
          <p class="sentence">{describePress(presses)}</p>
          <p class="hint">
            Forwards: <b>{reading(ring.next)}</b>. Backwards: <b>{reading(ring.previous)}</b>.
            {out.length > 1 &&
              ` Taken out in the order ${out.map((node) => NAMES[node]).join(', ')}.`}
          </p>
        </div>
      }
    />
  );
}
