import type { JSX } from 'preact';
import { setOf } from '../../../lib/digits/digit-set.ts';
import { orderAt, primeFactors, productsOf } from '../../../lib/digits/products.ts';
import { setsWithProduct } from '../../../lib/digits/sum-table.ts';
import { factorial } from '../../../lib/studies/common/encoding-by-arrangement.ts';
import { PENTOMINO_SIZE, shapeOf } from '../../../lib/pentomino/shapes.ts';
import { arithmetic, counted, strong } from '../../../lib/narration/words/numbers.ts';
import { list, say } from '../../../lib/narration/words/sentence.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Slider } from '../../kit/controls/Slider.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { Tiles } from '../../kit/text/Tiles.tsx';
import { ShapeView } from './Shape.tsx';
import { SharedPrimes } from './SharedPrimes.tsx';

const PRODUCTS = productsOf(PENTOMINO_SIZE);
const ORDERS = factorial(PENTOMINO_SIZE);
/** The digits that are a factor of no other digit, and have none but themselves. */
const TELLTALES = [5, 7];

export interface ProductState {
  readonly product: number;
  readonly order: number;
}

/** A cage with a product: its factors, its sets, and the orders that it cannot tell apart. */
export default function ProductCage({
  state: { product, order },
  update,
}: ViewProps<object, ProductState>): JSX.Element {
  const sets = setsWithProduct(product, PENTOMINO_SIZE);
  const digits = orderAt(sets[0], order);
  const factors = primeFactors(product);
  const tells = list(
    TELLTALES.map((digit) => say`${factors.includes(digit) ? 'a' : 'no'} ${strong(digit)}`),
  );
  return (
    <Figure
      class="one-cage"
      picture={
        <ShapeView letter="W" digits={digits} box={3.1}>
          <SharedPrimes cells={shapeOf('W')} digits={digits} marked={TELLTALES} />
        </ShapeView>
      }
      controls={
        <>
          <Slider
            label="Product"
            value={PRODUCTS.indexOf(product)}
            valueText={String(product)}
            least={0}
            most={PRODUCTS.length - 1}
            onChange={(index) => update({ product: PRODUCTS[index], order: 0 })}
          />
          <Button onPress={() => update({ order: (order + 1) % ORDERS })}>Reorder</Button>
          <span class="hint" role="status">
            Order {order + 1} of {ORDERS}
          </span>
        </>
      }
      words={
        <>
          <Saying
            title={`Cage W, product ${product}`}
            sentence={say`${strong(product)} = ${arithmetic(factors, '×').replaceAll('\u00a0×', ' ×')}. So the cage has ${tells}. Sharing out the rest gives ${counted(sets.length, 'set')}.`}
          />
          <div class="tile-rows">
            {sets.map((set) => (
              <Tiles key={set} digits={set} marked={setOf(TELLTALES)} />
            ))}
          </div>
        </>
      }
    />
  );
}
