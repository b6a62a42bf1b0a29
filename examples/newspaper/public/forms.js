/** Hands a form's fields to `send`, and shows in the form what that returns or throws. */
export function onSubmit(form, send) {
  const status = form.querySelector('[role=status]');
  let isSending = false;
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    try {
      status.textContent = (await send(Object.fromEntries(new FormData(form)))) ?? '';
    } catch (error) {
      status.textContent = error.message;
    }
    isSending = false;
  });
}

/** The forms hold a reader's name, code and address, which are not for the next. */
export function emptyForms() {
  for (const form of document.forms) {
    form.reset();
    form.querySelector('[role=status]').replaceChildren();
    form.querySelector('fieldset')?.removeAttribute('hidden');
  }
}
