import { TooManyLooks, type Fact } from '../../../lib/diagnose/inquiry.ts';
import { has, isSingle, lowest } from '../../../lib/digits/digit-set.ts';
import { reasoningFor, type Reasoning } from '../../../lib/narration/story/reasoning.ts';
import { startingCandidates, type Candidates } from '../../../lib/propagate/candidates.ts';
import type { InputOf } from '../worker/jobs.ts';
import type { Question, Subject } from '../model/question.ts';

export interface Asking extends Subject {
  readonly question: Question;
  readonly ask: (question: Question) => void;
  readonly close: () => void;
  /** Whether the button that opened the question has gone, and left the keyboard to Done. */
  readonly takesFocus: boolean;
  /** The step that the reader is pointing at. */
  readonly pointed: number | null;
  readonly point: (step: number | null) => void;
  readonly redraw: () => void;
}

type Request = InputOf<'why'>;

interface Working {
  readonly reasoning: Reasoning | null;
  /** What to ask the worker, while an answer that is too long for the page has yet to come. */
  readonly request?: Request;
}

export interface Answer extends Working {
  readonly shown: Candidates;
  readonly cell: number | null;
  /** Null until the reader has chosen something that is on show. */
  readonly fact: Fact | null;
  /** Takes the worker's reply. */
  readonly finish: (reasoning: Reasoning | null) => void;
}

function factOf({ question, view }: Asking, shown: Candidates): Fact | null {
  if (typeof question === 'string')
    return question === view.outcome ? { kind: 'contradiction' } : null;
  const { cell, digit } = question;
  if (digit !== undefined) return has(shown[cell], digit) ? null : { kind: 'struck', cell, digit };
  return isSingle(shown[cell]) ? { kind: 'settled', cell, digit: lowest(shown[cell]) } : null;
}

/** About a frame's work. Most answers need far fewer, but one on a large grid may need a million. */
const MOST_LOOKS_IN_PAGE = 20_000;

/** Pointing at a step draws the figure again, which must not work the answer out again. */
const latest = new WeakMap<object, { key: string } & Working>();

function begin(request: Request): Working {
  const { puzzle, fact, options } = request;
  try {
    return { reasoning: reasoningFor(puzzle, fact, { ...options, mostLooks: MOST_LOOKS_IN_PAGE }) };
  } catch (error) {
    if (error instanceof TooManyLooks) return { reasoning: null, request };
    throw error;
  }
}

export function answerTo(asking: Asking): Answer {
  const { puzzle, view, question, strength, assumptions, redraw } = asking;
  const shown = view.candidates ?? startingCandidates(puzzle);
  const fact = factOf(asking, shown);
  const key = JSON.stringify([fact, strength, assumptions, shown]);
  let known = latest.get(puzzle);
  if (known?.key !== key) {
    const options = { strength, assumptions, shown };
    known = { key, ...(fact ? begin({ puzzle, fact, options }) : { reasoning: null }) };
    latest.set(puzzle, known);
  }
  function finish(reasoning: Reasoning | null): void {
    latest.set(puzzle, { key, reasoning });
    redraw();
  }
  const cell = typeof question === 'string' ? null : question.cell;
  return { shown, cell, fact, reasoning: known.reasoning, request: known.request, finish };
}
