// The script of forms and of a call button that stands alone. It works on the server's markup, without React.
import { ENGLISH, msg, type Translate, translator } from '../../src/api/messages.ts';
import { announce } from '../element/announce.ts';
import { api } from '../element/api.ts';
import { referral } from '../element/referral.ts';
import { FORM_TAG } from '../element/tag.ts';
import { answersIn } from './answers.ts';
import { lastRead } from './last-read.ts';
import { markMissing, showError, unmark } from './problems.ts';

const isPreview = location.origin === new URL(import.meta.url).origin && /[?&]preview=/.test(location.search);

class FormElement extends HTMLElement {
  isSending = false;

  connectedCallback(): void {
    this.setAttribute('hydrated', '');
    // A sandboxed frame may forbid submitting, but Enter in a field still clicks the button.
    this.onclick = (event) => {
      const pressed = (event.target as Element).closest('a, button');
      if (pressed instanceof HTMLAnchorElement) this.countCall();
      if (!(pressed instanceof HTMLButtonElement)) return;
      event.preventDefault();
      this.submit(pressed);
    };
    this.oninput = ({ target }) => unmark(target as Element);
    // The loader marks a button that was pressed while this script was loading.
    const early = this.querySelector<HTMLButtonElement>('button[aria-busy=true]');
    if (early) this.submit(early);
  }

  get company(): string {
    return this.getAttribute('company') ?? '';
  }

  get itemId(): string | undefined {
    return this.getAttribute('item') ?? lastRead(this.company);
  }

  /** The server puts the few messages that this script needs on the element. */
  get t(): Translate {
    return translator(JSON.parse(this.getAttribute('words') ?? 'null') ?? ENGLISH);
  }

  countCall(): void {
    const params = { company_name: this.company, kind: 'phone' as const, item_id: this.itemId, ...referral };
    api('POST stream_plugin/presses', { params, keepalive: true }).catch(() => {});
  }

  async submit(button: HTMLButtonElement): Promise<void> {
    const { form } = button;
    if (!form || this.isSending) return;
    this.isSending = true;
    button.setAttribute('aria-busy', 'true');
    try {
      if (!markMissing(form, this.t)) await this.send(form);
    } catch (error) {
      showError(form, button, error, this.t);
    }
    this.isSending = false;
    button.setAttribute('aria-busy', 'false');
  }

  async send(form: HTMLFormElement): Promise<void> {
    if (isPreview) throw new Error(msg('This is switched off in a preview.'));
    const values: Partial<Record<string, string>> = Object.fromEntries(new FormData(form)) as Record<string, string>;
    const { name = '', email = '', phone, message, homepage } = values;
    const { form: form_id = '', version } = form.dataset;
    const filledIn = { form_id, form_version: Number(version), answers: answersIn(values) };
    const said = { name, email, phone, message, homepage, consent: Boolean(values.consent) as true };
    await api('POST stream_plugin/enquiry', {
      params: { company_name: this.company },
      body: { ...said, ...filledIn, item_id: this.itemId, ...referral },
    });

    form.hidden = true;
    const thanks = this.querySelector<HTMLElement>('.sent');
    thanks?.removeAttribute('hidden');
    thanks?.focus();
    announce(this, 'stream-enquiry', { form_id, item_id: this.itemId });
  }
}

if (!customElements.get(FORM_TAG)) customElements.define(FORM_TAG, FormElement);
