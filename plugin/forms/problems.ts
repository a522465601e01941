import { describeError, ValidationError } from '../../src/api/errors.ts';
import type { Translate } from '../../src/api/messages.ts';

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const controlsOf = (form: HTMLFormElement): Control[] => [...form.querySelectorAll<Control>('.question [name]')];

function noteAfter(element: Element, textContent: string, role: string | null = null): void {
  element.after(Object.assign(document.createElement('span'), { className: 'problem', textContent, role }));
}

/** Each message goes within its field's label, so it is read out as the first field takes the focus. */
function mark(form: HTMLFormElement, problemOf: (control: Control) => string | undefined): boolean {
  for (const note of form.querySelectorAll('.problem')) note.remove();
  const wrong = controlsOf(form).filter((control) => {
    const problem = problemOf(control);
    control.setAttribute('aria-invalid', String(Boolean(problem)));
    if (problem) noteAfter(control, problem);
    return problem;
  });
  wrong[0]?.focus();
  return wrong.length > 0;
}

/** A message goes as soon as its field is changed. */
export function unmark(control: Element): void {
  control.removeAttribute('aria-invalid');
  control.closest('.question')?.querySelector('.problem')?.remove();
}

/** Marks all that is missing at once. A half-typed date has no value, so the server would never hear of it. */
export function markMissing(form: HTMLFormElement, t: Translate): boolean {
  return mark(form, ({ validity, type }) => {
    if (validity.badInput) return t('Complete this date.');
    if (!validity.valueMissing) return undefined;
    return type === 'checkbox'
      ? t('Tick the box to agree.')
      : type === 'select-one'
        ? t('Choose one.')
        : t('Fill this in.');
  });
}

export function showError(form: HTMLFormElement, button: Element, error: unknown, t: Translate): void {
  const details = error instanceof ValidationError ? error.detail : [];
  const isOfFields = mark(form, ({ name }) => details.find(({ loc }) => loc.slice(1).join('.') === name)?.msg);
  // A password manager may fill the trap, which its owner can neither see nor empty.
  const trap = details.some(({ loc }) => loc[1] === 'homepage') && form.querySelector<Control>('[name=homepage]');
  if (trap) trap.value = '';
  if (!isOfFields)
    noteAfter(button, trap ? t('That was not sent. Please try once more.') : t(describeError(error)), 'alert');
}
