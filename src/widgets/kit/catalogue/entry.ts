import type { GenericSchema } from 'valibot';
import type { AnsweredPuzzle, Puzzle } from '../../../lib/puzzle/model.ts';
import type { OptOuts, View, ViewProps } from '../state/host.ts';

/** The fields of a figure's state that differ from its start. Links and saved work hold these. */
export type Changes = Readonly<Record<string, unknown>>;

/** The site's own puzzles, by the names of their files. */
export interface PuzzleShelf {
  readonly puzzleNamed: (name: string) => Puzzle;
  readonly answeredNamed: (name: string) => AnsweredPuzzle;
}

export type Schema<State> = {
  readonly [Field in keyof State]: GenericSchema<unknown, State[Field]>;
};

export type Way = 'forward' | 'back';

/** What a press of the clicker changes, or null if the figure has no further to go that way. */
export type Clicker<Props, State> = (
  way: Way,
  state: State,
  figure: { readonly props: Props; readonly lastStep: number },
) => Partial<State> | null;

/**
 * How long the state lasts: as long as the tab, or in the browser. 'work' lasts in the browser too,
 * and so does what the reader adds to a link. Otherwise a link's address follows the figure.
 */
export type Persistence = 'tab' | 'browser' | 'work';

/** How a figure shows a puzzle of the reader's in place of its own. */
export interface CustomPuzzle<Props> {
  /** Why it cannot, as a sentence that gives the limit. Null if it can. */
  readonly refusal: (puzzle: Puzzle) => string | null;
  readonly props: (puzzle: Puzzle, own: Props) => Props;
  /** For an entry whose caption is true only of its own puzzle. */
  readonly caption?: string;
}

/** A figure, as every host knows it. Props and state are plain JSON. */
export interface Entry<Props = object, State = object> {
  readonly title: string;
  readonly caption: string | ((props: Props) => string);
  readonly view: () => Promise<{ readonly default: View<Props, State> }>;
  /** Runs at build time only, so it may take its time. */
  readonly props: (shelf: PuzzleShelf) => Props | Promise<Props>;
  /** Markup drawn at build time and given to the view as its child, such as a chart. */
  readonly drawing?: (props: Props, document: Document) => Promise<string>;
  readonly start: (props: Props) => State;
  /** `claimed` is the state still to be checked, for a field whose bounds depend on another. */
  readonly schema: (props: Props, claimed: Changes) => Schema<State>;
  /** Why fields that each pass cannot stand together, as a clause. Null if they can. */
  readonly conflict?: (state: State, props: Props) => string | null;
  /** The first turns version 1 into version 2, and so on. Once released, none may change. */
  readonly migrations?: readonly ((old: Changes) => Changes)[];
  readonly clicker: Clicker<Props, State>;
  readonly optsOut?: OptOuts;
  /** Left out by a figure that shows only its own puzzle. */
  readonly customPuzzle?: CustomPuzzle<Props>;
  /** Plain anchors on its page that open it in some state. */
  readonly anchors?: (props: Props) => Record<string, Partial<State>>;
  /** For a figure that asks something itself: the state that takes its answer back, for a handout. */
  readonly unanswered?: Partial<State>;
  /** Whether its puzzle is for the reader to fill in, so that the rest of a handout must not. */
  readonly isToSolve?: boolean;
  readonly persistence?: Persistence;
  /** For a figure that lasts in the browser: the fields that hold what the reader made, which the bin guards. */
  readonly work?: readonly (keyof State)[];
  /** What Start again sets, for a figure that holds other work besides what is on show. */
  readonly restart?: Partial<State>;
  /** Fields that are saved, but left out of links. */
  readonly unshared?: readonly (keyof State)[];
}

/** The props of a view that is `Given` these, less what every host gives it. */
export type PropsOf<Given> = Omit<Given, keyof ViewProps<object, object>>;

export type ViewLoader<Given> = () => Promise<{ readonly default: (given: Given) => unknown }>;

type EntryFor<Given extends { readonly state: object }> = NoInfer<
  Omit<Entry<PropsOf<Given>, Given['state']>, 'view'>
> & { readonly view: ViewLoader<Given> };

/** Checks an entry against its view's types, which hosts then need not know. */
export function figure<Given extends { readonly state: object }>(entry: EntryFor<Given>): Entry {
  return entry as unknown as Entry;
}

export function captionOf({ caption }: Entry, props: object): string {
  return typeof caption === 'string' ? caption : caption(props);
}

export function versionOf({ migrations = [] }: Entry): number {
  return migrations.length + 1;
}

/** A page's figures by id, in the order that they stand there. */
export type Entries = Readonly<Record<string, Entry>>;

/** An entry as the build leaves it: enough to draw the figure without loading the entry. */
export interface BuiltFigure {
  /** `page/id`. */
  readonly key: string;
  readonly title: string;
  readonly caption: string;
  /** The path of its view. */
  readonly view: string;
  readonly props: object;
  readonly start: object;
  readonly version: number;
  readonly persistence: Persistence;
  readonly work: readonly string[];
  readonly restart?: object;
  readonly optsOut?: OptOuts;
  readonly unshared: readonly string[];
  readonly anchors?: Readonly<Record<string, object>>;
  readonly drawing?: string;
}

/** A figure as it stands. */
export interface Setup {
  readonly props: object;
  readonly start: object;
  readonly changes: Changes;
  /** The reader's puzzle in the text format, if the figure shows one. */
  readonly own?: string;
  /** The caption that suits the reader's puzzle. */
  readonly caption?: string;
}

export function startingSetup({ props, start }: BuiltFigure): Setup {
  return { props, start, changes: {} };
}

/** What a link or a record holds of a setup. */
export function packed({ changes, own }: Setup, without: readonly string[] = []): Changes {
  const fields = Object.entries(own === undefined ? changes : { ...changes, own });
  return Object.fromEntries(fields.filter(([field]) => !without.includes(field)));
}
