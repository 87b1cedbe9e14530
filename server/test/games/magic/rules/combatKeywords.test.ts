import { creature, instant, ruling } from './ruling';

const FACING = "your battlefield: [A] | opponent's battlefield: [Cub], [Golem]";
const HITS = `${FACING} | you attack with [A] | resolve | finish combat`;
const BLOCKED = `${FACING} | you attack with [A] | resolve | opponent blocks [A] with [Cub] | resolve`;

describe('Magic keywords in combat', () => {
  for (const [rule, text] of [
    ['702.9', 'Flying'],
    ['702.28', 'Shadow'],
    ['702.31', 'Horsemanship'],
    ['702.36', 'Fear'],
    ['702.16f', 'Protection from green'],
  ]) {
    ruling(`${rule} ${text}`, text, `${FACING} | expect [Cub] can't block [A] because of [A]`);
  }
  ruling(
    '702.17 reach',
    [creature('A', 'Flying'), creature('B', 'Reach')],
    "your battlefield: [A] | opponent's battlefield: [B] | expect [B] can block [A]",
  );
  ruling(
    '702.13 intimidate',
    'Intimidate',
    `${FACING}, [Ox] | expect [Cub] can block [A] | expect [Golem] can block [A] | expect [Ox] can't block [A]`,
  );
  ruling('702.118 skulk', 'Skulk', `${FACING}, [Ox] | expect [Cub] can block [A] | expect [Ox] can't block [A]`);
  ruling(
    '702.14 landwalk',
    'Swampwalk',
    `${FACING}, [Swamp] | expect [Cub] can't block [A] | destroy [Swamp] | expect [Cub] can block [A]`,
  );
  ruling(
    '702.111 menace',
    'Menace',
    `${FACING} | expect [Cub] can block [A] | tap [Golem] | expect [Cub] can't block [A]`,
  );
  ruling('702.3 defender', 'Defender', `${FACING} | expect [A] can't attack`);
  ruling(
    '702.10 haste',
    'Haste',
    "your battlefield: [A] (new), [Cub] (new) | expect [A] can attack | expect [Cub] can't attack",
  );
  ruling('702.20 vigilance', 'Vigilance', `${HITS} | expect [A] is not tapped | expect opponent has 18 life`);
  ruling(
    '702.19 trample',
    'Trample',
    `${FACING} | you attack with [A] | opponent blocks [A] with [Golem] | finish combat | expect opponent has 19 life`,
  );
  ruling(
    '702.7 first strike',
    'First strike',
    `${BLOCKED} | finish combat | expect [A] has 0 damage | expect [Cub] is in opponent's graveyard`,
  );
  ruling('702.4 double strike', 'Double strike', `${HITS} | expect opponent has 16 life`);
  ruling('702.15 lifelink', 'Lifelink', `${HITS} | expect you have 22 life`);
  ruling(
    '702.2 deathtouch',
    'Deathtouch',
    `${FACING}, [Ox] | you attack with [A] | opponent blocks [A] with [Ox], [Cub] | finish combat | expect opponent's graveyard has 2 cards`,
  );
  ruling('702.90 infect', 'Infect', `${HITS} | expect opponent has 20 life`);
  ruling(
    '702.80 wither',
    'Wither',
    `${FACING}, [Ox] | you attack with [A] | opponent blocks [A] with [Ox] | finish combat | expect [Ox] is 1/1`,
  );
  ruling('702.164 toxic', 'Toxic 10', `${HITS} | expect opponent has lost`);
  ruling('702.83 exalted', 'Exalted', `${HITS} | expect opponent has 17 life`);
  ruling('702.121 melee', 'Melee', `${HITS} | expect opponent has 17 life`);
  ruling('702.105 dethrone', 'Dethrone', `${HITS} | expect [A] has 1 +1/+1 counter`);
  ruling('702.112 renown', 'Renown 2', `${HITS} | expect [A] is 4/4`);
  ruling('702.115 ingest', 'Ingest', `${HITS} | expect opponent's exile has 1 card`);
  ruling('702.147 decayed', 'Decayed', `${HITS} | expect [A] is in your graveyard`);
  ruling(
    '702.181 mobilize',
    'Mobilize 2',
    `${HITS} | expect opponent has 16 life | end turn | expect you control 0 [Warrior]`,
  );
  ruling('702.86 annihilator', 'Annihilator 2', `${HITS} | expect opponent's battlefield has 0 cards`);
  ruling('702.25 flanking', 'Flanking', `${BLOCKED} | expect [Cub] is 1/1`);
  ruling('702.45 bushido', 'Bushido 2', `${BLOCKED} | expect [A] is 4/4`);
  ruling('702.130 afflict', 'Afflict 3', `${BLOCKED} | expect opponent has 17 life`);
  ruling(
    '702.23 rampage',
    'Rampage 3',
    `${FACING} | you attack with [A] | opponent blocks [A] with [Cub], [Golem] | resolve | expect [A] is 5/5`,
  );
  ruling(
    '702.91 battle cry',
    'Battle cry',
    'your battlefield: [A], [Cub] | you attack with [A], [Cub] | resolve | expect [Cub] is 3/2 | expect [A] is 2/2',
  );
  ruling(
    '702.134 mentor',
    'Mentor',
    'your battlefield: [A], [Golem] | you attack with [A], [Golem] | resolve | expect [Golem] is 2/2',
  );
  ruling(
    '702.149 training',
    'Training',
    'your battlefield: [A], [Ox] | you attack with [A], [Ox] | resolve | expect [A] is 3/3',
  );
  ruling(
    '702.49 ninjutsu',
    'Ninjutsu {U}',
    `your hand: [A] | your battlefield: [Ox] | you attack with [Ox] | you activate [A] | resolve | finish combat
    expect [Ox] is in your hand | expect opponent has 18 life`,
  );
  ruling(
    '702.99 cipher',
    [instant('S', 'Draw a card.\nCipher')],
    `your hand: [S] | your battlefield: [Ox] | you cast [S] | resolve | you choose [Ox]
    you attack with [Ox] | finish combat | you choose yes | expect your hand has 2 cards | expect [S] is in your exile`,
  );
  ruling(
    '508.1d a required attack',
    'A attacks each combat if able.',
    `${FACING} | expect [A] must attack | tap [A] | end turn | expect opponent has 20 life`,
  );
  ruling(
    '508.1h a cost to attack',
    [
      creature(
        'A',
        "Creatures can't attack you unless their controller pays {2} for each creature they control that's attacking you.",
      ),
    ],
    "your battlefield: [Cub] | your mana: {1} | opponent's battlefield: [A] | expect [Cub] can't attack because of [A]",
  );
});
