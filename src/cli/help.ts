import { COMMANDS } from './commands.ts';

const ABOUT_INPUTS = `An INPUT is a file of one or more puzzles, - for standard input, or a puzz.link
address in quotes. An address is decoded, never fetched. solve and convert also
take a file that holds a constraint problem.`;

function columns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

function synopsis(name: string): string {
  return `cross-sums ${name}${COMMANDS[name].takesPuzzles ? ' INPUT...' : ''}`;
}

export function usage(): string {
  return `Usage:
${columns([
  ...Object.entries(COMMANDS).map(([name, { about }]) => [synopsis(name), about] as const),
  ['cross-sums COMMAND --help', 'List a command’s options'],
  ['cross-sums --version', 'Print the version'],
])}

With no command, it serves.
${ABOUT_INPUTS}`;
}

export function helpFor(name: string): string {
  const { about, flags, takesPuzzles } = COMMANDS[name];
  return [
    `Usage: ${synopsis(name)} [OPTIONS]`,
    `${about}.`,
    columns(
      Object.entries(flags).map(([flag, { value = '', about }]) => [`--${flag} ${value}`, about]),
    ),
    ...(takesPuzzles ? [ABOUT_INPUTS] : []),
  ].join('\n\n');
}
