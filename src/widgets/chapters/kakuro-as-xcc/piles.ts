// Counts as areas. Each unit square is one option, and a pile stands on the origin.

export const sideOf = (count: number): number => Math.max(1, Math.ceil(Math.sqrt(count)));

export function pile(count: number, columns: number): string {
  const rows = Math.floor(count / columns);
  const rest = count % columns;
  return `M0 0H${columns}V${-rows}${rest > 0 ? `H${rest}v-1` : ''}H0Z`;
}

export function ruling(columns: number, rows: number = columns): string {
  const lines = (count: number, line: (at: number) => string): string =>
    Array.from({ length: count }, (_, at) => line(at)).join('');
  return lines(columns, (at) => `M${at} 0V${-rows}`) + lines(rows, (at) => `M0 ${-at}H${columns}`);
}
