import type { Host } from '../extras-link';
import { wrap } from '../intercept';
import { listenFirst } from './listeners';

const SUBMITS = 'button:not([type]), [type=submit]';
const ACTS = 'a[href], button, input, summary';

/**
 * Does what a click on a link, a button or a summary should. The browser would leave the sandbox,
 * or refuse, and in a replay it would do nothing.
 */
export function installDefaultActions(host: Host): void {
  const onClick = (event: Event): void => {
    const { target, defaultPrevented } = event;
    const element = target instanceof Element && !defaultPrevented && target.closest(ACTS);
    if (element && act(element, host)) event.preventDefault();
  };
  addEventListener('click', onClick);
  // A click that is stopped on its way up still has its action.
  listenFirst(window, 'click', (event) => {
    const ifStopped = (): unknown => event.eventPhase && event.cancelBubble && onClick(event);
    for (const node of event.composedPath().slice(0, -1)) {
      node.addEventListener('click', ifStopped, { once: true });
    }
  });
  // In a form with a button, Enter is a click on that.
  addEventListener('keypress', ({ key, target, defaultPrevented }) => {
    const form = key === 'Enter' && target instanceof HTMLInputElement && target.form;
    if (form && !defaultPrevented && !form.querySelector(SUBMITS)) submit(form, null, host);
  });
  wrap(HTMLInputElement.prototype, 'select', (call, _, field: HTMLInputElement) => {
    field.focus();
    // It would take the caret from a learner who is typing.
    if (field.matches(':focus')) call();
  });
}

/** Says whether the element is one whose action is done here. */
function act(element: Element, host: Host): boolean {
  if (element instanceof HTMLAnchorElement) {
    if (element.protocol === 'javascript:') host.runScript(decodeURIComponent(element.href));
    return true;
  }
  const button = element as HTMLButtonElement;
  if (element.matches('details > summary')) element.parentElement?.toggleAttribute('open');
  else if (button.form && button.type === 'submit') submit(button.form, button, host);
  else if (button.form && button.type === 'reset') button.form.reset();
  else return false;
  return true;
}

function submit(form: HTMLFormElement, submitter: HTMLButtonElement | null, host: Host): void {
  const isChecked = !form.noValidate && !submitter?.formNoValidate;
  if (isChecked && !(host.isLive() ? form.reportValidity() : form.checkValidity())) return;
  const event = new SubmitEvent('submit', { bubbles: true, cancelable: true, submitter });
  if (form.dispatchEvent(event) && form.method === 'dialog')
    form.closest('dialog')?.close(submitter?.value);
}
