import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

const SUB_PATH = '/class/cross-sums/';

/** Serves a folder under a sub-path and nowhere else, so that any root-relative address fails. */
export async function serveUnderSubPath(folder, options = { dev: true }) {
  const files = sirv(folder, options);
  const server = createServer((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    return files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, server };
}

/**
 * Serves the built site at the root of a port. A test sets `quirk`, which sees each request first and
 * returns something if it has dealt with it.
 */
export async function quirkyHost() {
  const files = sirv('dist/site', { dev: true });
  const server = createServer(
    (request, response) => host.quirk?.(request, response) || files(request, response),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = {
    url: `http://127.0.0.1:${server.address().port}/`,
    quirk: undefined,
    /** Drops the connection of each request whose address matches. */
    drop(pattern) {
      host.quirk = ({ url, socket }) => pattern.test(url) && socket.destroy();
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return host;
}

export const sendPage = (response, html, status = 200) =>
  response.writeHead(status, { 'content-type': 'text/html' }).end(html);
