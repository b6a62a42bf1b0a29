// Only compiled. An expected error that does not come is itself an error, so a loose type fails here.
import type { DealReason, Game, Move } from 'pyramid-solitaire';

const element = document.querySelector('pyramid-solitaire')!;

element.game satisfies Game | null;
// @ts-expect-error: the game is read-only.
element.game = null;
// @ts-expect-error: a pair needs its places.
element.play({ type: 'pair' });

element.addEventListener('move', ({ detail }) => {
  detail.move satisfies Move;
  // @ts-expect-error: a draw has no places.
  detail.move.places;
});

element.addEventListener('deal', ({ detail }) => detail.reason satisfies DealReason);

element.addEventListener('win', ({ detail }) => {
  detail.seconds satisfies number;
  // @ts-expect-error: only `move` has one.
  detail.move;
  // @ts-expect-error: it is null without scoring.
  detail.score satisfies number;
});

element.removeEventListener('stuck', ({ detail }) => detail.cardsLeft satisfies number);
element.addEventListener('keydown', ({ key }) => key satisfies string);
element.addEventListener('a-host-event', (event) => event satisfies Event);

// @ts-expect-error: the names are common words, so they are not claimed for every element.
document.body.addEventListener('win', ({ detail }) => detail);
