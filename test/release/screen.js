// What the open panel shows. The recorder sends each function to its page as text, so each stands alone.

/** The rows of Unfinished games, less their times, which depend on the time zone. */
export const unfinishedRows = ({ shadowRoot }) =>
  [...shadowRoot.querySelectorAll('[part~=panel] li')].map((row) => {
    const name = row.querySelector('b');
    return {
      name: name.textContent.trim(),
      state: name.nextElementSibling.textContent.trim(),
      givenUp: row.parentElement.previousElementSibling?.textContent.trim() === 'Given up',
    };
  });

/** The levels that can be opened in Journey, each with its stars. */
export const openLevels = ({ shadowRoot }) =>
  [...shadowRoot.querySelectorAll('[part~=panel] button[aria-label^=Level]')].map((level) => level.ariaLabel);
