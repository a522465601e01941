// The script that sites embed. They cache and copy it, so it knows as little as it can: the server supplies the
// markup, the styles and the address of the script that brings them to life.
import type { FirstPaint } from '../src/api/contract/stream.ts';
import { hostAddress, readScope } from './host-address.ts';

/** The server writes its own origin here as it sends the file. */
const SERVER = '__STREAM_ORIGIN__';
const TAG = 'content-stream';
const FORM_TAG = 'content-form';
const OPTION = /^(?!(class|id|style)$)[a-z_]+$/;
const TIMEOUT_MS = 20_000;
const NOTICE_CSS = ':host{display:block}p{margin:0;padding:3em 1em;text-align:center;font-size:max(1em,16px)}';

/** These are no place to open a linked post, if the page has a better. */
const TEASERS = '[layout=latest i],[links_to],[history=off]';

const scopesInUse = new Map<string, ContentStream>();

class ContentStream extends HTMLElement {
  static observedAttributes = 'company_name content_type topic page_size theme layout links_to history'.split(' ');

  root = this.attachShadow({ mode: 'open' });
  scope = '';
  route = 'first-paint';
  request?: AbortController;
  observer?: IntersectionObserver;

  constructor() {
    super();
    // To the host, typing in our fields looks like keys pressed on this element, which would fire its shortcuts.
    const keepTyping = (event: Event): void => {
      const typing = (event.target as Element).matches('input,select,textarea');
      if (typing && !/^(Tab|Escape)$/.test((event as KeyboardEvent).key)) event.stopPropagation();
    };
    for (const type of ['keydown', 'keypress', 'keyup']) this.root.addEventListener(type, keepTyping);
    // A button that is pressed before the script has come shows as busy, and the script takes it from there.
    this.root.addEventListener('click', ({ target }) => {
      const button = (target as Element).closest('[script]:not([hydrated]) button[aria-busy]');
      button?.setAttribute('aria-busy', 'true');
    });
  }

  connectedCallback(): void {
    this.scope = 'stream_';
    for (let count = 2; scopesInUse.has(this.scope); count++) this.scope = `stream${count}_`;
    scopesInUse.set(this.scope, this);
    this.takeLinkedItem();
    this.paint();
  }

  /** Links from other pages name the first scope, which may be a sidebar's. */
  takeLinkedItem(): void {
    const first = scopesInUse.get('stream_');
    const place = readScope('stream_');
    if (!first?.matches(TEASERS) || this.matches(TEASERS) || !/\bitem=/.test(place) || readScope(this.scope)) return;
    if (first.getAttribute('company_name') !== this.getAttribute('company_name')) return;
    history.replaceState(history.state, '', hostAddress('stream_', ''));
    history.replaceState(history.state, '', hostAddress(this.scope, place));
    first.paint();
  }

  disconnectedCallback(): void {
    scopesInUse.delete(this.scope);
    this.scope = '';
    this.request?.abort();
    this.observer?.disconnect();
    this.root.replaceChildren();
  }

  attributeChangedCallback(_name: string, before: string | null, now: string | null): void {
    if (this.scope && before !== now) this.paint();
  }

  async paint(): Promise<void> {
    this.request?.abort();
    const request = new AbortController();
    this.request = request;
    const query = new URLSearchParams();
    for (const { name, value } of this.attributes) if (OPTION.test(name)) query.set(name, value);
    if (query.get('history') !== 'off') query.set('place', readScope(this.scope));

    const signal = AbortSignal.any?.([request.signal, AbortSignal.timeout(TIMEOUT_MS)]) ?? request.signal;
    let notice = 'This content could not be loaded. Please try again later.';
    try {
      // A preloaded reply is used only if this address and the default credentials match the link's.
      const response = await fetch(`${SERVER}/api/v1/stream_plugin/${this.route}?${query}`, { signal });
      if (response.ok) return this.show(await response.json());
      if (response.status === 404 || response.status === 422) {
        notice = 'This content is not available.';
        console.warn(`<${this.localName}>: check company_name.`);
      }
    } catch {
      // The notice says all that a visitor can use.
    }
    if (request.signal.aborted) return;
    this.show({ html: '<p role="status"></p>', css: NOTICE_CSS, warnings: [] });
    // Without the server, only the snippet can say it in the company's language.
    this.root.querySelector('p')?.append(this.dataset.notice ?? notice);
  }

  show({ html, css, warnings }: FirstPaint): void {
    for (const warning of warnings) console.warn(`<${this.localName}>: ${warning}`);
    // A constructed sheet passes a CSP that forbids inline styles.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    this.root.adoptedStyleSheets = [sheet];

    const template = document.createElement('template');
    template.innerHTML = html;
    template.content.querySelector('[script]')?.setAttribute('scope', this.scope);
    // The server never sees the host's address, so its links hold only the stream's part of it.
    for (const link of template.content.querySelectorAll('a[data-place]')) {
      link.setAttribute('href', hostAddress(this.scope, link.getAttribute('href') ?? ''));
    }
    this.root.replaceChildren(template.content);
    // Whoever follows a link to an item came for it, not for the top of the host's page.
    const buried = this.getBoundingClientRect().top > innerHeight / 2;
    if (buried && !scrollY && !location.hash && this.root.querySelector('article')) {
      this.root.querySelector('[script]')?.scrollIntoView({ behavior: 'instant' });
    }
    this.wakeWhenNear();
  }

  wakeWhenNear(): void {
    this.observer?.disconnect();
    const script = this.root.querySelector('[script]')?.getAttribute('script');
    if (!script) return;
    // Without the script, every link still works by loading the page.
    const wake = (): unknown => import(/* @vite-ignore */ script).catch(() => {});
    // An emailed link, a sign-in, a reload or Back has led here, wherever on the page the stream is.
    if (/#stream=|stream_(code|error)=/.test(location.href) || performance.navigation.type) wake();
    this.observer = new IntersectionObserver(
      (entries, observer) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        observer.disconnect();
        wake();
      },
      { rootMargin: '400px' },
    );
    this.observer.observe(this);
  }
}

/** A form or a call button. It has no place in the host's address, so it takes none of the streams' scopes. */
class ContentForm extends ContentStream {
  static override observedAttributes = 'company_name form_id show label theme'.split(' ');

  override route = 'form-paint';

  override connectedCallback(): void {
    this.scope = 'stream_form_';
    this.paint();
  }
}

if (!customElements.get(TAG)) customElements.define(TAG, ContentStream);
if (!customElements.get(FORM_TAG)) customElements.define(FORM_TAG, ContentForm);
