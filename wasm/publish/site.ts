/** The address of a published copy of the site, and the links into it. */

/** Whether only this computer can open it. */
export const isLocal = ({ protocol, hostname }: URL): boolean =>
  !/^https?:$/.test(protocol) ||
  /^((.+\.)?localhost\.?|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(hostname);

/**
 * The site that someone means by what they typed: its address with or without `https://`, a link
 * into it, one of its files, a snippet that names one, or the GitHub repository that deploys it.
 */
export function readSite(typed: string): URL | undefined {
  const text = typed.replace(/\p{Cf}/gu, '').trim();
  const quoted = text.match(/(?:\b(?:src|href)=|^)["'`<“‘]([^"'`<>”’]+)["'`>”’](?:$|[\s>])/)?.[1];
  const address = (quoted ?? text)
    .replace(/^(https?)(?::\/*|\/+)/i, '$1://')
    .replace(/^(?:\/\/)?(?=(?:[^\s/:.]+(?:\.[^\s/:.]+)+|localhost)(?:[/:?#]|$))/, 'https://')
    .replace(/^https:\/\/github\.com\/([^/]+)\/([^/?#]+?)(?:\.git)?\/?$/, (_, owner, name) =>
      name.endsWith('.github.io') ? `https://${name}` : `https://${owner}.github.io/${name}`,
    );
  try {
    const site = new URL(address);
    // A password must not reach a post.
    site.hash = site.username = site.password = '';
    const meant = /\/((embed|run)[^/]*\.js|frame\.html|learn[^/]*\.html)$/i.test(site.pathname)
      ? new URL('.', site)
      : site;
    if (!meant.pathname.endsWith('.html')) meant.pathname = meant.pathname.replace(/\/*$/, '/');
    return /^(https?|file):$/.test(meant.protocol) ? meant : undefined;
  } catch {
    return undefined;
  }
}

export const pageUrl = (site: URL, code: string): string =>
  new URL(`index.html#${code}`, site).href;

export function frameUrl(site: URL, code: string, parameters: string[][] = []): string {
  const url = new URL(`frame.html#${code}`, site);
  url.search = `${new URLSearchParams(parameters)}`;
  return url.href;
}
