import type { JSX } from 'preact';
import type { Coordinates } from '../../../lib/puzzle/model.ts';
import { SIDE } from '../../kit/board/geometry.ts';
import { inHueOf, Piece } from '../../kit/board/Piece.tsx';
import { pieceOutline } from '../../kit/board/piece-outline.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { boundsOf } from './bounds.ts';
import './piece-rack.css';

/** In squares. Only the I is longer, and it is drawn smaller. */
const SLOT = 4.2;

export interface Racked {
  readonly name: string;
  readonly squares: readonly Coordinates[];
  /** A piece on the board leaves a hollow in the rack. */
  readonly isOnBoard: boolean;
}

interface Props {
  readonly label: string;
  readonly pieces: readonly Racked[];
  readonly onPress: (index: number) => void;
}

/** A place for each piece, as in the box of a toy. */
export function PieceRack({ label, pieces, onPress }: Props): JSX.Element {
  return (
    <div
      class="piece-rack on-paper"
      role="group"
      aria-label={label}
      style={{ '--slots': pieces.length }}
    >
      {pieces.map(({ name, squares, isOnBoard }, index) => {
        const { row, col, rows, cols } = boundsOf(squares);
        const side = Math.max(SLOT, rows, cols);
        const box = [col + (cols - side) / 2, row + (rows - side) / 2, side, side];
        return (
          <Button
            key={name}
            label={`${name} on the board`}
            pressed={isOnBoard}
            secondClick="counts"
            onPress={() => onPress(index)}
          >
            <svg viewBox={box.map((length) => length * SIDE).join(' ')} aria-hidden="true">
              <g {...inHueOf(name)}>
                <path class="rack-hollow" d={pieceOutline(squares)} />
                <g class="rack-piece" data-racked={name}>
                  <Piece squares={squares} />
                </g>
              </g>
            </svg>
            {name}
          </Button>
        );
      })}
    </div>
  );
}
