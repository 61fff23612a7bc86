import type { JSX } from 'preact';
import { digitsOf, setOf } from '../../../lib/digits/digit-set.ts';
import { orderAt, primeFactors, productsOf } from '../../../lib/digits/products.ts';
import { setsWithProduct } from '../../../lib/digits/sum-table.ts';
import { factorial } from '../../../lib/studies/common/encoding-by-arrangement.ts';
import { PENTOMINO_SIZE, shapeOf } from '../../../lib/pentomino/shapes.ts';
import { arithmetic, counted, strong } from '../../../lib/narration/words/numbers.ts';
import { list, say } from '../../../lib/narration/words/sentence.ts';
import { SIDE } from '../../kit/board/geometry.ts';
import { inHueOf, Piece } from '../../kit/board/Piece.tsx';
import { Button } from '../../kit/controls/Button.tsx';
import { Slider } from '../../kit/controls/Slider.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { SetTiles } from './SetTiles.tsx';
import { SharedPrimes } from './SharedPrimes.tsx';
import './one-cage.css';

const SHAPE = shapeOf('W');
const SETS_AT = 260;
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
      class="product-cage"
      picture={
        <svg
          viewBox="-4 -34 332 222"
          role="img"
          aria-label={`The W pentomino, holding ${digits.join(', ')}. Its sets: ${sets.map((set) => digitsOf(set).join(' ')).join('; ')}.`}
        >
          <g {...inHueOf('W')}>
            <Piece squares={SHAPE} />
            <g class="piece-label">
              <rect x={2} y={-28} width={26 + 10.5 * String(product).length} height={26} rx={8} />
              <text x={9} y={-15} font-size={20}>
                {product}×
              </text>
            </g>
            {digits.map((digit, cell) => (
              <text
                key={digit}
                class="shared-digit"
                style={{
                  transform: `translate(${(SHAPE[cell].col + 0.5) * SIDE}px, ${(SHAPE[cell].row + 0.37) * SIDE}px)`,
                }}
              >
                {digit}
              </text>
            ))}
            <SharedPrimes cells={SHAPE} digits={digits} marked={TELLTALES} />
            <text class="product-note" x={SETS_AT} y={-15}>
              {counted(sets.length, 'set')}
            </text>
            {sets.map((set, index) => (
              <SetTiles
                key={set}
                digits={set}
                x={SETS_AT}
                y={14 + 30 * index}
                marked={setOf(TELLTALES)}
              />
            ))}
            <text class="product-note" x={SETS_AT} y={150}>
              order {order + 1} of {ORDERS}
            </text>
          </g>
        </svg>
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
        </>
      }
      words={
        <Saying
          title={`Product ${product}, order ${order + 1} of ${ORDERS}`}
          sentence={say`${strong(product)} = ${arithmetic(factors, '×').replaceAll('\u00a0×', ' ×')}, so the cage has ${tells}.`}
        />
      }
    />
  );
}
