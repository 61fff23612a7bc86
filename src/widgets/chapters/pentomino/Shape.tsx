import type { ComponentChildren, JSX } from 'preact';
import { shapeOf, type Letter } from '../../../lib/pentomino/shapes.ts';
import { cageHue } from '../../kit/board/CageLayer.tsx';
import { outline, SIDE, squaresPath } from '../../kit/board/geometry.ts';
import './pentominoes.css';

const BOX = 5;

/** A pentomino in the middle of a square box, with a digit high in each cell if any are given. */
export function ShapeView({
  letter,
  digits = [],
  box = BOX,
  children,
}: {
  readonly letter: Letter;
  readonly digits?: readonly number[];
  readonly box?: number;
  readonly children?: ComponentChildren;
}): JSX.Element {
  const shape = shapeOf(letter);
  const [rows, cols] = [
    Math.max(...shape.map(({ row }) => row)) + 1,
    Math.max(...shape.map(({ col }) => col)) + 1,
  ];
  const viewBox = [(cols - box) / 2 - 0.05, (rows - box) / 2 - 0.05, box + 0.1, box + 0.1]
    .map((length) => length * SIDE)
    .join(' ');
  return (
    <svg
      class="shape"
      viewBox={viewBox}
      style={{ '--cage-hue': cageHue(letter) }}
      role="img"
      aria-label={`The ${letter} pentomino${digits.length > 0 ? `, holding ${digits.join(', ')}` : ''}`}
    >
      <path class="shape-squares" d={squaresPath(shape)} />
      <path class="shape-edge" d={outline(shape)} />
      {digits.map((digit, cell) => (
        <text key={cell} x={(shape[cell].col + 0.5) * SIDE} y={(shape[cell].row + 0.36) * SIDE}>
          {digit}
        </text>
      ))}
      {children}
    </svg>
  );
}
