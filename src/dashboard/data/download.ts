/** Saves a file from a link that needs no header. Such links expire, so each download asks for a new one. */
export function saveDownload(link: string, filename = ''): void {
  Object.assign(document.createElement('a'), { href: link, download: filename }).click();
}
