import katex from 'katex';

const named = (names: string): Set<string> => new Set(names.trim().split(/\s+/));

/**
 * Those that take arguments, or need others round them. Each draws what it is given once, and none
 * defines anything, so the work grows only as the formula does.
 */
const COMMANDS = named(`
  frac dfrac tfrac cfrac binom dbinom tbinom sqrt mod pmod pod operatorname limits nolimits
  substack stackrel overset underset tag cr hline hdashline end
  left middle right big Big bigg Bigg bigl Bigl biggl Biggl bigr Bigr biggr Biggr
  bigm Bigm biggm Biggm set Set bra ket braket Bra Ket Braket
  text textrm textsf texttt textnormal textbf textmd textit textup emph hbox textcircled
  mathrm mathsf mathtt mathnormal mathbf mathit mathsfit mathbb mathcal mathscr mathfrak
  Bbb bold frak boldsymbol bm pmb
  mathord mathop mathbin mathrel mathopen mathclose mathpunct mathinner
  acute grave dot ddot dddot ddddot tilde bar breve check hat vec mathring u c r v H
  widehat widetilde widecheck utilde overline underline underbar overlinesegment overgroup undergroup
  overbrace underbrace overbracket underbracket
  overleftarrow overrightarrow Overrightarrow overleftrightarrow overleftharpoon overrightharpoon
  underleftarrow underrightarrow underleftrightarrow
  xleftarrow xrightarrow xleftrightarrow xLeftarrow xRightarrow xLeftrightarrow xmapsto xlongequal
  xhookleftarrow xhookrightarrow xtwoheadleftarrow xtwoheadrightarrow xrightleftharpoons
  boxed fbox cancel bcancel xcancel sout angl phase
  color textcolor colorbox fcolorbox blue orange pink red green gray purple
  hspace kern mkern hskip mskip rule raisebox vcenter phantom hphantom vphantom smash
  llap rlap clap mathllap mathrlap mathclap`);

const ENVIRONMENTS = named(`
  matrix pmatrix bmatrix Bmatrix vmatrix Vmatrix smallmatrix array darray subarray
  cases dcases rcases drcases aligned align gathered gather equation split CD`);

/** KaTeX reads an argument again for each pair of braces round it. */
const DEEPEST_BRACES = 30;
export const TOO_NESTED = 'It has too many parts inside one another.';

const signs = new Set<string>();

function canBeSet(tex: string): boolean {
  try {
    return Boolean(katex.renderToString(tex, { strict: false }));
  } catch {
    return false;
  }
}

/** Such as `\alpha` or `\quad`. One that can stand alone takes nothing that it might multiply. */
function isSign(name: string): boolean {
  if (signs.has(name) || canBeSet(`{\\${name}}`) || canBeSet(`\\text{\\${name}}`)) signs.add(name);
  return signs.has(name);
}

/** KaTeX makes as many columns as `alignat` asks for, so its number must be one digit. */
function isEnvironment(following: string): boolean {
  const [, name = ''] = /^\s*\{(\w+)\*?\}/.exec(following) ?? [];
  return ENVIRONMENTS.has(name) || /^\s*\{align(ed)?at\*?\}\s*\{\d\}/.test(following);
}

/** Why a formula may not be given to KaTeX, whose own limits bound neither time nor memory. */
export function refusalOfCommands(tex: string): string | undefined {
  let depth = 0;
  for (const { 0: command, 1: name, index } of tex.matchAll(/\\(?:([a-zA-Z@]+)|.)|[{}]/gs)) {
    if (command === '}') depth--;
    if (command === '{' && ++depth > DEEPEST_BRACES) return TOO_NESTED;
    if (name === 'begin') {
      if (!isEnvironment(tex.slice(index + command.length)))
        return 'After \\begin, a lesson can have a matrix, an array, cases, or aligned lines with up to nine pairs of columns.';
    } else if (name && !COMMANDS.has(name) && !isSign(name))
      return `${command.slice(0, 30)} is not a command that a lesson can use.`;
  }
  return undefined;
}
