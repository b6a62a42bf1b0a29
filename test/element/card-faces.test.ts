import { expect } from '@open-wc/testing';
import { gapBetween, marksOn, type Box } from '../support/card-marks.js';
import { first, IS_LONG, times } from '../support/length.js';
import { DRAW, QUICK } from '../support/lines.js';
import { openGame, type Player } from '../support/player.js';

const PHONE = { width: 360, height: 640 };
const PHONE_ON_ITS_SIDE = { width: 640, height: 360 };
const DESKTOP = { width: 1280, height: 800 };
const SCREENS = [PHONE, PHONE_ON_ITS_SIDE, DESKTOP];

const CARDS = '[part~=card], [part~=buried]';

const switchLargePrint = (player: Player) => player.choose('Menu', 'Settings', 'Large print', 'Close');

/** The marks that leave their card, touch each other, or lie under another card. */
function spoiltMarks(player: Player): string[] {
  const cards = player.findAll(CARDS);
  const boxes = cards.map((card) => card.getBoundingClientRect());
  return cards.flatMap((card, at) => {
    const { left, top, right, bottom, width } = boxes[at];
    const marks = marksOn(card);
    const isSpoilt = (mark: Box, index: number) =>
      Math.min(mark.left - left, mark.top - top, right - mark.right, bottom - mark.bottom) <= 0 ||
      [...marks.slice(0, index), ...boxes.slice(at + 1)].some((other) => gapBetween(mark, other) <= 0);
    return marks.some(isSpoilt) ? [`${card.dataset.place ?? card.dataset.site} at ${width} px`] : [];
  });
}

describe('rank, suit and value', () => {
  for (const rules of first(['tuts-tomb', 'standard', 'giza'])) {
    for (const largePrint of [false, true]) {
      it(`stay apart and in sight at every card width in ${rules}${largePrint ? ', in large print' : ''}`, async () => {
        // In Tut's Tomb, the first draw of this deal fans out a Queen and a 10, the widest ranks.
        const player = await openGame(`seed="14" rules="${rules}"`, DESKTOP);
        if (largePrint) await switchLargePrint(player);
        await player.skipAhead(rules === 'giza' ? [] : [DRAW]);
        const widths = new Set<number>();
        for (let short = 320; short <= 800; short += IS_LONG ? 32 : 160) {
          for (const [width, height] of [
            [short, 800],
            [1280, short],
          ]) {
            await player.page.resize(width, height);
            await player.settle();
            widths.add(player.card(0).offsetWidth);
            expect(spoiltMarks(player), `${width}x${height}`).to.eql([]);
          }
        }
        expect(widths.size).to.be.above(times(15, 4));
      });
    }
  }
});

describe('large print', () => {
  const heightOf = ({ top, bottom }: Box) => bottom - top;

  for (const screen of first(SCREENS)) {
    it(`enlarges every rank and suit at ${screen.width}x${screen.height}, until it is turned off`, async () => {
      const player = await openGame('seed="41"', screen);
      await player.choose('Menu', 'Settings', 'Show values', 'Close');
      await player.skipAhead([DRAW]);
      const sharesOfWidth = async () => {
        await player.settle();
        return player.findAll(CARDS).map((card) => marksOn(card).map((mark) => heightOf(mark) / card.offsetWidth));
      };
      const usual = await sharesOfWidth();
      await switchLargePrint(player);
      const large = await sharesOfWidth();
      expect(large).to.have.length(29);
      large.forEach(([rank, suit], at) => {
        expect(rank).to.be.above(screen === PHONE ? 0.6 : 0.48);
        expect(rank / usual[at][0]).to.be.above(1.2);
        expect(suit / usual[at][1]).to.be.above(1.2);
      });
      await switchLargePrint(player);
      expect(await sharesOfWidth()).to.eql(usual);
    });
  }
});

describe('a host’s picture on a court', () => {
  const COURTS = { King: 'king', Queen: 'queen', Jack: 'jack' };
  const pictureOn = (card: Element) => getComputedStyle(card.querySelector('.face')!, '::after');
  const showsFigure = (card: Element) =>
    [...card.querySelectorAll('.picture path')].some((path) => {
      const { fillOpacity, strokeOpacity } = getComputedStyle(path);
      return fillOpacity !== '0' || strokeOpacity !== '0';
    });

  for (const [rank, name] of Object.entries(COURTS)) {
    it(`takes the place of the ${rank}’s figure, and of no other`, async () => {
      const player = await openGame('seed="41"', DESKTOP);
      player.page.document.body.style.setProperty(`--pyramid-${name}-image`, 'url("data:,mascot")');
      const cards = player.findAll(CARDS);
      const ofRank = cards.filter((card) => card.getAttribute('aria-label')!.startsWith(rank));
      expect(ofRank).to.not.eql([]);
      expect(cards.filter((card) => pictureOn(card).backgroundImage === 'url("data:,mascot")')).to.eql(ofRank);
      expect(cards.filter((card) => !showsFigure(card))).to.eql(ofRank);
    });
  }

  for (const screen of first(SCREENS)) {
    it(`lies below the rank, suit and value at ${screen.width}x${screen.height}, in either print`, async () => {
      const player = await openGame(`${QUICK} style='--pyramid-king-image: url("data:,mascot")'`, screen);
      for (const largePrint of [false, true]) {
        if (largePrint) await switchLargePrint(player);
        await player.settle();
        const king = player.card(3);
        const { backgroundImage, top, marginTop, height } = pictureOn(king);
        const pictureTop = king.getBoundingClientRect().top + parseFloat(top) + parseFloat(marginTop);
        expect(backgroundImage).to.equal('url("data:,mascot")');
        expect(showsFigure(king)).to.equal(false);
        expect(parseFloat(height)).to.be.above(king.offsetWidth / 2);
        expect(marksOn(king).map(({ bottom }) => bottom < pictureTop)).to.eql([true, true, true]);
      }
    });
  }
});
