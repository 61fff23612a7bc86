import { reveal } from '../page/reveal.ts';
import { splitFragment } from '../page/fragment.ts';

/** Brings the figure that the address names into view, which is what wakes it to read its link. */
export function followFigureLinks(page: Document): void {
  function follow(): void {
    const link = splitFragment(location.hash);
    const figure = link && page.querySelector(`figure[id="${link.name}"]`);
    figure?.closest('details')?.setAttribute('open', '');
    reveal(figure, 'start');
    page.querySelector('.lost-link')?.toggleAttribute('hidden', !link || figure !== null);
  }
  follow();
  addEventListener('hashchange', follow);
}
