/** Paths are relative to `<base href>`, so that the site works under any sub-path. */
const pathOf = (url: { pathname: string }) => url.pathname.slice(new URL(document.baseURI).pathname.length);

const read = () => ({ path: pathOf(location), search: location.search });

let current = $state.raw(read());

/** Where the browser is. Reading it is reactive. */
export const route = {
  /** Such as `r/KM7R4X`. */
  get path() {
    return current.path;
  },
  get query() {
    return new URLSearchParams(current.search);
  },
};

/** Goes to a path such as `history?label=spring`, or `./` for home. Plain links do so by themselves. */
export function navigate(path: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', new URL(path, document.baseURI));
  const moved = pathOf(location) !== current.path;
  current = read();
  if (moved) scrollTo(0, 0);
}

/** Follows the browser's history, and links within the site without a page load. */
export function startRouter(): void {
  addEventListener('popstate', () => (current = read()));
  addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    if (!link || link.target || link.hasAttribute('download') || event.defaultPrevented) return;
    if (event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    // Pages have no dot in their path; files and the API are the server's.
    if (!link.href.startsWith(document.baseURI) || /^api\/|\./.test(pathOf(link))) return;
    event.preventDefault();
    navigate(link.href);
  });
}
