import { editedFigures, replacedFigures, spotlight, type Spot } from '../page/channel.ts';
import { forbidTranslation, VERBATIM } from '../page/verbatim.ts';

function linkTerm(term: HTMLButtonElement): void {
  const { figure = '', spot } = term.dataset;
  const light = (): void => spotlight.set(term.disabled ? null : { figure, spot: spot as Spot });
  const dim = (): void => spotlight.set(null);
  for (const type of ['pointerenter', 'focus', 'click']) term.addEventListener(type, light);
  term.addEventListener('blur', dim);
  term.addEventListener('mouseleave', dim);
  replacedFigures.watch((replaced) => (term.disabled = Boolean(replaced[figure])));
  spotlight.watch((now) =>
    term.classList.toggle('lit', !term.disabled && now?.figure === figure && now.spot === spot),
  );
}

function linkOriginal(prose: HTMLElement): void {
  const { describes = '' } = prose.dataset;
  const note = prose.querySelector('.original-note');
  const wayBack = (): (() => void) | undefined =>
    replacedFigures.value[describes] ?? editedFigures.value[describes];
  note?.querySelector('button')?.addEventListener('click', () => wayBack()?.());
  for (const figures of [editedFigures, replacedFigures])
    figures.watch(() => note?.toggleAttribute('hidden', !wayBack()));
}

/** Ties the static prose of a page to its figures, and keeps its digits and code from translators. */
export function linkProse(page: Document): void {
  page.querySelectorAll<HTMLButtonElement>('.term[data-figure]').forEach(linkTerm);
  page.querySelectorAll<HTMLElement>('[data-describes]').forEach(linkOriginal);
  page.querySelectorAll(VERBATIM).forEach(forbidTranslation);
}
