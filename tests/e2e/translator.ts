/**
 * Runs in the page, and stands in for a browser's Translate: it turns words into capitals, and goes
 * on translating whatever changes. Browsers differ in what they do to the nodes, hence the manners.
 */
export function startTranslator(manner) {
  const done = new WeakMap();
  const isText = (node) => node?.nodeType === Node.TEXT_NODE;
  const isDue = (node) => isText(node) && node.data.trim() && done.get(node) !== node.data;
  const isTerm = (node) => node.matches?.('span.term');

  function translated(text, words) {
    text.data = words.toUpperCase();
    done.set(text, text.data);
    return text;
  }

  function translateRun(first) {
    const run = [first];
    while (isText(run.at(-1).nextSibling)) run.push(run.at(-1).nextSibling);
    const words = run.map(({ data }) => data).join('');
    if (manner === 'in place') {
      run.forEach((text) => translated(text, text === first ? words : ''));
      return;
    }
    const font = document.createElement('font');
    font.append(translated(new Text(), words));
    first.before(font);
    run.forEach((text) => text.remove());
  }

  function translate(element) {
    if (element.closest('[translate=no], script, style, noscript')) return;
    const isFresh = [...element.childNodes].some(isDue);
    if (isFresh && manner === 'copying')
      for (const part of element.querySelectorAll(':scope > :is(b, span.term)'))
        part.replaceWith(part.cloneNode(true));
    for (const node of [...element.childNodes])
      if (node.parentNode && isDue(node)) translateRun(node);
    if (isFresh && manner === 'reordering')
      element.prepend(...[...element.children].filter(isTerm).reverse());
    [...element.children].forEach(translate);
  }

  const watcher = new MutationObserver((records) => setTimeout(pass, 0, records));
  function pass(records) {
    const changed = [...records, ...watcher.takeRecords()].map(({ target }) =>
      isText(target) ? target.parentElement : target,
    );
    for (const element of new Set(changed)) if (element?.isConnected) translate(element);
    watcher.takeRecords();
  }
  watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
  pass([{ target: document.body }]);
}
