import assert from 'node:assert/strict';
import { Project } from '../../../src/cards/project';
import { readScenarioFile } from '../../../src/scenario/reading/readScenarioFile';
import { isCurrent } from '../../../src/scenario/running/isCurrent';
import { runScenario } from '../../../src/scenario/running/runScenario';
import { render } from '../../../src/text/message';
import { errorIn, passes, run, scenario } from '../cards';

describe('naming cards in a scenario', () => {
  it('takes the first of cards that are alike, and the next for each further mention', () => {
    passes(
      scenario('your battlefield: 3x [Ox] | you attack with [Ox], [ox] | finish combat | expect opponent has 16 life'),
    );
  });

  it('counts only the cards that the statement could apply to', () => {
    passes(
      scenario(
        'your hand: [Ox] as held | your battlefield: [Ox] as old | destroy [Ox] | you cast [Ox] | expect held is on the stack',
      ),
    );
    passes(scenario('your battlefield: [Ox] (tapped), [Ox] | untap [Ox] | you attack with [Ox], [Ox]'));
  });

  for (const board of [
    'your battlefield: [Ox], [Ox] (tapped)',
    'your battlefield: [Ox], [Ox] (1 +1/+1 counter)',
    'your battlefield: [Ox], [Ox] (new)',
    'your battlefield: [Ox] as a, [Ox]',
    "your battlefield: [Ox] | opponent's battlefield: [Ox]",
  ]) {
    it(`asks for a label with ${board}`, () => {
      errorIn(scenario(`${board} | destroy [Ox]`), 'label-needed', '[Ox]');
      errorIn(scenario(`${board} | your hand: [Zap] | you cast [Zap] targeting [Ox]`), 'label-needed', '[Ox]');
      passes(scenario(`${board} | destroy 2nd [Ox] | expect 1st [Ox] is on your battlefield`));
    });
  }

  it('names a token by its type, even where none has been made', () => {
    passes(
      scenario(
        'your hand: [Flock] | expect you control 0 [Bird] | you cast [Flock] | resolve | expect you control 2 [Bird] | expect [Bird] has flying',
      ),
    );
    passes(scenario('expect [Bird] is not on your battlefield'));
    errorIn(scenario('expect [Bird] is 1/1'), 'false-expectation');
    errorIn(scenario('expect you control 0 [Brid]'), 'unknown-card');
  });

  it('takes a face for the whole card, except in a cast', () => {
    passes(
      scenario('your hand: [Bloom] as it | you cast it as [Bloom] targeting you | expect [Wilt] has colors green'),
    );
    errorIn(scenario('your hand: [Bloom] as it | you cast it as [Zap]'), 'no-such-half', '[Zap]');
  });

  it('refuses both halves as a chosen name', () => {
    errorIn(scenario('your battlefield: [Censor] (naming [Wilt // Bloom])'), 'both-halves-named');
    errorIn(
      scenario('your hand: [Censor] | you cast [Censor] | resolve | > you choose [Wilt + Bloom]'),
      'both-halves-named',
    );
  });

  it('suggests the nearest name, and says how to set a library', () => {
    const { message, fixed } = errorIn(scenario('your hand: [Baner]'), 'unknown-card', '[Baner]');
    assert.match(message, /Did you mean "Banner".*cardwright\.library.*--library/);
    passes(fixed[0]);
  });

  it('reports every unknown card at once', () => {
    const { diagnostics } = run(scenario('your hand: [Qqqq], [Wwww] | destroy [Eeee] | you cast [Qqqq]'));
    assert.deepEqual(
      diagnostics.map(({ code }) => code),
      ['unknown-card', 'unknown-card', 'unknown-card'],
    );
  });

  it('names the line of an unsupported card, and notes a skipped ability', () => {
    const { message } = errorIn(scenario('your hand: [Riddle]'), 'unsupported-card', '[Riddle]');
    assert.match(message, /line \d+ of test\.cards.*Riddle ponders the ineffable/);
    assert.deepEqual(
      passes(scenario('your hand: [Half Riddle]')).diagnostics.map(({ code }) => code),
      ['run-without-ability'],
    );
  });

  it('reports a card that is not on the board, and a zone of the other game', () => {
    errorIn(scenario('destroy [Ox]'), 'card-not-in-scenario');
    errorIn(scenario('your shields: [Ox]'), 'unknown-zone', 'shields');
    errorIn(scenario('your life: 3', 'duel-masters'), 'not-in-this-game');
  });

  it('reports two cards at the same distance', () => {
    const project = new Project();
    for (const id of ['/p/a/x.cards', '/p/b/x.cards']) project.setFile(id, 'Ox {G}\nCreature — Ox\n1/1');
    const [entry] = readScenarioFile(project, '/p/s.scenario', scenario('your hand: [Ox]')).scenarios;
    assert.match(render(runScenario(project, entry).diagnostics[0].message, 'en'), /a\/x\.cards:1, b\/x\.cards:1/);
  });

  it('keeps a result until a card that it looked up, or failed to find, changes', () => {
    const project = new Project();
    const cards = (size, other = '') => project.setFile('/a.cards', `Ox {G}\nCreature — Ox\n${size}\n\n${other}`);
    cards('1/1');
    const [entry] = readScenarioFile(
      project,
      '/s.scenario',
      scenario('your hand: [Ox] | expect you control 0 [Bird]'),
    ).scenarios;
    const result = runScenario(project, entry);
    cards('1/1', 'Elk {G}\nCreature — Elk\n1/1');
    assert.ok(isCurrent(project, entry, result));
    cards('1/1', 'Bird {G}\nCreature — Elk\n1/1');
    assert.ok(!isCurrent(project, entry, result));
    cards('2/2');
    assert.ok(!isCurrent(project, entry, result));
  });
});
