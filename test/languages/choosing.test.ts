import { expect } from '@open-wc/testing';
import { DRAW, QUICK } from '../support/lines.js';
import { BUILT_SCRIPT } from '../support/page.js';
import { openGame, Player } from '../support/player.js';
import { nextFrame, until } from '../support/wait.js';
import { labelOf, openGameIn, scriptOf, scriptTags } from './speaking.js';

/** The Hint button's label, and the language and direction that the game declares. */
const speech = (player: Player): string =>
  [labelOf(player, 'hint'), player.part('frame').lang, player.part('frame').dir].join(' ');

async function expectSpeech(player: Player, expected: string): Promise<void> {
  await nextFrame();
  expect(speech(player)).to.equal(expected);
}

describe('loading a language', () => {
  for (const paths of [
    [scriptOf('de'), BUILT_SCRIPT],
    [BUILT_SCRIPT, scriptOf('de')],
    [scriptOf('de'), BUILT_SCRIPT, scriptOf('fr'), scriptOf('de')],
  ]) {
    it(`works in the order ${paths.join(', ')}`, async () => {
      await expectSpeech(await openGameIn('de', QUICK, { script: scriptTags(...paths) }), 'Tipp de ltr');
    });
  }

  it('translates a game under way, and keeps its moves', async () => {
    const player = await openGame(QUICK, { htmlAttributes: 'lang="ar"' });
    await player.skipAhead([DRAW]);
    await expectSpeech(player, 'Hint en ltr');
    const { document } = player.page;
    document.head.append(Object.assign(document.createElement('script'), { src: scriptOf('ar') }));
    await until(() => speech(player) === 'تلميح ar rtl');
    expect(player.game.moveCount).to.equal(1);
  });

  it('works as a module beside the game’s script', async () => {
    const head = '<script type="module" src="/dist/lib/languages/es.js"></script>';
    await expectSpeech(await openGame(QUICK, { htmlAttributes: 'lang="es"', head }), 'Pista es ltr');
  });

  it('prefers a region’s own table, and fills its gaps from the language', async () => {
    const player = await openGameIn('pt-BR', QUICK, {
      head: '<script type="module" src="host.js"></script>',
      files: {
        'host.js': `import { addLanguage } from '/dist/lib/languages/register.js';
          addLanguage('pt-BR', { hint: 'Palpite' });`,
      },
    });
    await expectSpeech(player, 'Palpite pt-BR ltr');
    expect(labelOf(player, 'undo')).to.equal('Desfazer');
    player.element.lang = 'pt-PT';
    await expectSpeech(player, 'Dica pt-PT ltr');
  });
});

describe('following lang', () => {
  it('takes the nearest, for each game on a page', async () => {
    const game = (attributes = '') => `<pyramid-solitaire ${QUICK} ${attributes}></pyramid-solitaire>`;
    const { page } = await openGameIn('de', '', {
      body: `${game()}<div lang="fr"><p>${game()}${game('lang="ja"')}${game('lang="en"')}</p></div>`,
    });
    const players = [...page.document.querySelectorAll('pyramid-solitaire')].map((one) => new Player(page, () => one));
    expect(players.map(speech)).to.eql(['Tipp de ltr', 'Indice fr ltr', 'ヒント ja ltr', 'Hint en ltr']);
  });

  it('reads regions, scripts, capitals and underscores', async () => {
    const player = await openGameIn('en', QUICK);
    for (const [tag, expected] of [
      ['de-AT', 'Tipp de-AT ltr'],
      ['es-419', 'Pista es-419 ltr'],
      ['FR-ca', 'Indice fr-CA ltr'],
      [' pt_BR ', 'Dica pt-BR ltr'],
      ['pt-PT-ao90', 'Dica pt-PT ltr'],
      ['de_DE_formal_', 'Tipp de-DE-formal ltr'],
      ['de--', 'Tipp de ltr'],
      ['fr-x', 'Indice fr ltr'],
      ['ar-Arab-EG', 'تلميح ar-Arab-EG rtl'],
    ]) {
      player.page.document.documentElement.lang = tag;
      await expectSpeech(player, expected);
    }
  });

  it('takes the page’s region where its own tag names only the language', async () => {
    const player = await openGameIn('de', QUICK);
    for (const [page, own, expected] of [
      ['en-GB', 'en', 'Hint en-GB ltr'],
      ['en-GB', 'en-US', 'Hint en-US ltr'],
      ['en-GB', 'de', 'Tipp de ltr'],
      ['de_at', 'de', 'Tipp de-AT ltr'],
    ]) {
      player.page.document.documentElement.lang = page;
      player.element.lang = own;
      await expectSpeech(player, expected);
    }
  });

  it('speaks English for a tag that is unknown, malformed or empty', async () => {
    const player = await openGameIn('de', QUICK);
    for (const tag of ['he', 'xx', 'not a tag', '{{lang}}', '__proto__', '']) {
      player.element.lang = tag;
      await expectSpeech(player, 'Hint en ltr');
      player.element.removeAttribute('lang');
      await expectSpeech(player, 'Tipp de ltr');
    }
  });

  it('looks out through shadow roots, and sees changes at each level', async () => {
    const { page } = await openGameIn('de', '', { body: '<div></div>' });
    const outer = page.document.querySelector('div')!.attachShadow({ mode: 'closed' });
    outer.innerHTML = '<section><div></div></section>';
    const inner = outer.querySelector('div')!.attachShadow({ mode: 'open' });
    inner.innerHTML = `<p><pyramid-solitaire ${QUICK}></pyramid-solitaire></p>`;
    const player = new Player(page, () => inner.querySelector('pyramid-solitaire')!);
    await player.element.updateComplete;
    await expectSpeech(player, 'Tipp de ltr');
    page.document.documentElement.lang = 'es';
    await expectSpeech(player, 'Pista es ltr');
    outer.querySelector('section')!.lang = 'fr';
    await expectSpeech(player, 'Indice fr ltr');
    inner.querySelector('p')!.lang = 'pt';
    await expectSpeech(player, 'Dica pt ltr');
  });

  it('changes when the element is moved', async () => {
    const player = await openGameIn('de', QUICK);
    const aside = Object.assign(player.page.document.createElement('aside'), { lang: 'fr' });
    player.page.document.body.appendChild(aside).append(player.element);
    await expectSpeech(player, 'Indice fr ltr');
  });
});
