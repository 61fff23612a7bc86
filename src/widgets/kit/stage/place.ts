/** The page may still be growing, as when a lesson's editor fetches its figure again. */
const SETTLING = 1500;

/** Notes where the reader is on the page. Returns the function that takes them back there. */
export function markPlace(): () => void {
  const opener = document.activeElement as HTMLElement | null;
  // By id, since the figure may be drawn afresh.
  const id = opener?.closest('figure')?.id ?? '';
  const topOfFigure = (): number | undefined =>
    document.getElementById(id)?.getBoundingClientRect().top;
  const [scrolled, top] = [scrollY, topOfFigure()];

  function goBack(): number {
    const now = topOfFigure();
    scrollTo(0, top === undefined || now === undefined ? scrolled : scrollY + now - top);
    return scrollY;
  }

  return () => {
    const { style } = document.documentElement;
    // The browser's own anchoring could not be told from the reader's scrolling.
    style.setProperty('overflow-anchor', 'none');
    let left = goBack();
    opener?.focus({ preventScroll: true });
    const watcher = new ResizeObserver(() => {
      if (scrollY === left) left = goBack();
    });
    watcher.observe(document.body);
    setTimeout(() => {
      watcher.disconnect();
      style.removeProperty('overflow-anchor');
    }, SETTLING);
  };
}
