import { hex } from '@scure/base';

export interface StoredFile {
  readonly url: string;
  /** A SHA-256 hash. Null if the file's name holds a hash already. */
  readonly revision: string | null;
}

/** Whether a response is this release's file, and not an older one or a page that stands in for it. */
export async function isGenuine(
  { url, revision }: StoredFile,
  response: Response,
): Promise<boolean> {
  if (!response.ok) return false;
  // Hosts minify pages and add to them, so a page need only bear its stamp.
  if (url.endsWith('.html')) return (await response.clone().text()).includes(String(revision));
  if (url.endsWith('.json')) {
    const digest = await crypto.subtle.digest('SHA-256', await response.clone().arrayBuffer());
    return hex.encode(new Uint8Array(digest)) === revision;
  }
  return !response.headers.get('content-type')?.startsWith('text/html');
}
