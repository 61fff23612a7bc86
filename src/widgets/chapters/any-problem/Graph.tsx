import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { labelOf } from '../../../lib/studies/any-problem/words.ts';
import { classes } from '../../kit/classes.ts';
import { GraphSketch } from '../common/GraphSketch.tsx';
import { boxHandle, Handles, type Handle } from '../common/Handles.tsx';
import { Network } from '../common/Network.tsx';
import { layOutGraph } from './graph-layout.ts';
import { layOutAround } from './layout-around.ts';
import {
  LineText,
  middleOfConstraint,
  networkArc,
  networkNodes,
  radiusOf,
  type Drawing,
  type End,
} from './graph-parts.tsx';
import { actsOn } from './handles.ts';
import { describeLooks, looksOf, type PictureProps } from './look.ts';
import { Queue, QUEUE_HEIGHT } from './Queue.tsx';
import './graph.css';

interface Props extends PictureProps, Partial<Pick<Drawing, 'dropped'>> {
  readonly scene: Drawing['scene'];
  /** The cell that a Sudoku's graph is drawn round, while no arc is being revised. */
  readonly centre?: number;
  readonly onConstraint?: (constraint: number) => void;
  readonly onPointConstraint?: (constraint: number | null) => void;
  readonly onArc?: (end: End) => void;
}

const LEAST_QUEUE_WIDTH = 440;
/** With more lines than this, their texts would bury them. */
const MOST_LABELLED = 14;
const MIDDLE_CELL = 40;

/** The constraint graph of any problem, over its queue if the scene has one. */
export function Graph(props: Props): JSX.Element {
  const { shown, scene, pointed, dropped = [], onConstraint, onArc } = props;
  const centre =
    shown.name === 'sudoku' ? (scene.arcs?.at(-1)?.variable ?? props.centre ?? MIDDLE_CELL) : null;
  const layout = useMemo(
    () => (centre === null ? layOutGraph(shown) : layOutAround(shown, centre)),
    [shown, centre],
  );
  const looks = looksOf(shown.problem, scene, pointed);
  const drawing = { shown, layout, scene, looks, pointed, dropped };
  const drawn = layout.constraints.flatMap((each, constraint) =>
    each ? [{ ...each, constraint }] : [],
  );
  const ends = drawn.flatMap(({ scope, constraint }) =>
    scope.map((variable) => ({ constraint, variable })),
  );
  const hasTexts = drawn.length <= MOST_LABELLED && (!shown.labels || shown.name === 'kakuro');

  const { waiting } = scene;
  const width = waiting ? Math.max(layout.width, LEAST_QUEUE_WIDTH) : layout.width;

  const variableHandles = layout.variables.flatMap((placed, variable): Handle[] =>
    placed
      ? [
          {
            ...boxHandle(placed.x, placed.y, placed.width, placed.height, radiusOf(placed)),
            ...actsOn(props, looks[variable], variable),
          },
        ]
      : [],
  );
  const constraintHandles = drawn.map(({ constraint, box }): Handle => {
    const { x, y } = middleOfConstraint(layout, constraint);
    return {
      ...boxHandle(x, y, Math.max(48, box?.width ?? 0), 48, 14),
      label: `${dropped.includes(constraint) ? 'Bring back' : 'Drop'} ${labelOf(shown, constraint)}`,
      onPress: () => onConstraint?.(constraint),
      onPoint: (isPointed) => props.onPointConstraint?.(isPointed ? constraint : null),
    };
  });

  return (
    <GraphSketch
      class={classes(
        'csp-picture csp-graph',
        layout.isCompact && 'compact',
        waiting && 'over-queue',
      )}
      width={width}
      height={layout.height + (waiting ? 6 + QUEUE_HEIGHT : 0)}
      role="group"
      label={`The constraint graph. ${props.onPress || layout.isCompact ? '' : describeLooks(looks)}`}
    >
      <g transform={`translate(${(width - layout.width) / 2})`}>
        <Network
          nodes={networkNodes(drawing)}
          arcs={ends.map((end) => networkArc(drawing, end))}
          onArc={onArc && ((index) => onArc(ends[index]))}
        />
        {hasTexts &&
          drawn.map(
            ({ constraint, box }) =>
              !box && <LineText key={constraint} {...{ drawing, constraint }} />,
          )}
        <Handles handles={[...(onConstraint ? constraintHandles : []), ...variableHandles]} />
      </g>
      {waiting && <Queue {...{ drawing, waiting, width, onArc }} top={layout.height + 6} />}
    </GraphSketch>
  );
}
