import assert from 'node:assert/strict';
import { meaning, read } from './read';

describe('words before a dash', () => {
  it('207.2c drops an ability word or a flavor word', () => {
    for (const word of ['Channel', 'Descend 4', 'Fire Breath'])
      assert.deepEqual(meaning(`${word} — {1}: Draw a card.`), meaning('{1}: Draw a card.'));
  });
  it('never drops a keyword that has rules of its own', () => {
    for (const word of [
      'Boast',
      'Forecast',
      'Exhaust',
      'Escalate',
      'Reinforce 2',
      'Awaken 3',
      'Suspend 4',
      'Recover',
      'Max speed',
    ]) {
      const outcome = read(`!${word} — You gain 1 life.`);
      assert.ok('problem' in outcome, word);
    }
  });
});
