import type { ComponentProps, JSX } from 'preact';
import { ScrollBox } from '../../kit/controls/ScrollBox.tsx';
import { Sketch } from './Sketch.tsx';
import './network.css';

/** In the drawing's units. A wider graph would be too small to read on a phone. */
const WIDEST_UNSCROLLED = 450;

/** A graph that scrolls sideways if it has many variables. */
export function GraphSketch(props: ComponentProps<typeof Sketch>): JSX.Element {
  const sketch = <Sketch {...props} />;
  return props.width > WIDEST_UNSCROLLED ? (
    <div class="wide-graph">
      <ScrollBox label="The constraint graph">{sketch}</ScrollBox>
    </div>
  ) : (
    sketch
  );
}
