// The block editor, worked with the mouse and the keyboard. Its markup differs between versions, and roles and names
// hardly do.
import { setTimeout as pause } from 'node:timers/promises';
import { waitFor } from '../../support/wait-for.mjs';

const PATIENCE = 30_000;

/** Looks in the page and its frames until `find` gives something. Later editors draw their blocks in a frame. */
async function inAnyFrame(page, find, what) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await pause(50)) {
    for (const frame of page.frames()) {
      // A frame may be replaced while it is being searched.
      const found = await find(frame).catch(() => null);
      if (found) return found;
    }
  }
  throw new Error(`The editor has no ${what}.`);
}

/** The first control that has one of these roles and names, each written as `button: Publish`. */
export function control(page, ...choices) {
  const selectors = choices.map((choice) => choice.replace(/(\w+): (.*)/, 'aria/$2[role="$1"]'));
  const find = async (frame) => (await Promise.all(selectors.map((selector) => frame.$(selector)))).find(Boolean);
  return inAnyFrame(page, find, choices[0]);
}

export const press = async (page, ...choices) => (await control(page, ...choices)).asLocator().click();

/** The frame, or the page's own, in which the editor has drawn a game. */
export const canvasOf = (page) =>
  inAnyFrame(page, async (frame) => (await frame.$('.wp-block pyramid-solitaire')) && frame, 'game');

/** The sidebar's control with this label. */
export async function field(page, label) {
  const found = await waitFor(page, `::-p-xpath(//label[normalize-space()="${label}"])`);
  return found.evaluateHandle(({ control }) => control);
}

/** In one step, since the mouse can miss while a panel scrolls into view, and a key needs the focus to stay put. */
export const toggle = async (page, label) => (await field(page, label)).evaluate((box) => box.click());

const toggleInserter = (page) => press(page, 'button: Toggle block inserter', 'button: Block Inserter');

export async function openEditor(page, url) {
  await page.goto(url);
  // The welcome guide hides the rest from the accessibility tree.
  await page.waitForFunction(() => window.wp?.data?.select('core/block-editor')?.getSettings().styles);
  await page.evaluate(() => {
    const { set } = window.wp.data.dispatch('core/preferences');
    for (const editor of ['core/edit-post', 'core/edit-site']) set(editor, 'welcomeGuide', false);
  });
  await control(page, 'region: Editor content');
}

export async function startPost(page, site, title) {
  await openEditor(page, `${site.url}/wp-admin/post-new.php`);
  await press(page, 'textbox: Add title');
  await page.keyboard.type(`${title}\n`);
}

export async function insertGame(page) {
  await toggleInserter(page);
  await (await control(page, 'searchbox: Search for blocks and patterns', 'searchbox: Search')).type('pyramid');
  // The list of all blocks is replaced by the results, a moment after the typing.
  await waitFor(page, 'aria/Paragraph[role="option"]', { hidden: true });
  await press(page, 'option: Pyramid Solitaire');
  await toggleInserter(page);
  // At this width the inserter of some versions has closed the sidebar.
  const settings = await control(page, 'button: Settings');
  if (await settings.evaluate(({ ariaPressed }) => ariaPressed !== 'true')) await settings.click();
}

/** By script, for a test that is not about the inserter. */
export const insertGameQuickly = (page, settings = {}) =>
  page.evaluate((attributes) => {
    const { blocks, data } = window.wp;
    data.dispatch('core/block-editor').insertBlocks(blocks.createBlock('pyramid-solitaire/game', attributes));
    data.dispatch('core/edit-post').openGeneralSidebar('edit-post/block');
  }, settings);

/** Gives the new post's address. */
export async function publishFromEditor(page) {
  await press(page, 'button: Publish');
  const panel = await control(page, 'region: Editor publish');
  await (await waitFor(panel, 'aria/Publish[role="button"]')).asLocator().click();
  const link = await control(page, 'link: View Post', 'link: View Post (opens in a new tab)');
  return link.evaluate(({ href }) => href);
}
