import type { Ability, KeywordAbility, Script, TriggeredAbility } from '../../../games/magic/model/abilities';
import type { Face, MagicDefinition } from '../../../games/magic/model/card';
import { KEYWORDS, type Keyword } from '../../../games/magic/model/keywords';
import { keywordName } from '../../../games/magic/model/terms';
import type { Filter, Selector } from '../../../games/magic/model/vocabulary';
import type { CardDefinition } from '../../../model/compiledCard';
import { visitNodes } from '../../../model/nodes';
import { nameOf, type Pick, type UseOptions, wordOf, zoneOf } from '../../syntax';
import { isSelf, literalsOf } from '../literals';
import { pickOf, type Stage, type Trial } from '../stage';
import { abilityLine, nameSpan, title } from '../titles';
import { furnish, satisfy } from './furnish';
import { counters, wishOf } from './props';
import { provoke, zoneFor } from './provoke';
import { Scene } from './scene';

type Board = Trial['boards'][number];

/** Keywords that are activated abilities, and where each works. */
const ACTIVATED: Readonly<Partial<Record<Keyword, string>>> = {
  equip: 'battlefield',
  reconfigure: 'battlefield',
  crew: 'battlefield',
  saddle: 'battlefield',
  outlast: 'battlefield',
  'level-up': 'battlefield',
  cycling: 'hand',
  typecycling: 'hand',
  transmute: 'hand',
  reinforce: 'hand',
  ninjutsu: 'hand',
  unearth: 'graveyard',
  embalm: 'graveyard',
  eternalize: 'graveyard',
  scavenge: 'graveyard',
};
const FROM_GRAVEYARD: readonly Keyword[] = ['flashback', 'escape', 'retrace', 'jump-start', 'disturb'];
const CAST_WITH: readonly Keyword[] = [
  ...FROM_GRAVEYARD,
  ...(['kicker', 'multikicker', 'buyback', 'entwine', 'overload', 'evoke', 'dash', 'blitz', 'bestow'] as const),
  ...(['morph', 'megamorph', 'disguise', 'replicate', 'offspring', 'warp'] as const),
];

function abilitiesOf(abilities: readonly Ability[]): Ability[] {
  return abilities.flatMap((it): Ability | Ability[] =>
    it.kind === 'own-keyword' ? abilitiesOf(it.abilities).map((own) => ({ ...own, at: it.at })) : it,
  );
}

function keywordOf({ abilities }: Face, keyword: Keyword): KeywordAbility | undefined {
  return abilities.find((it): it is KeywordAbility => it.kind === 'keyword' && it.keyword === keyword);
}

function modesOf(script: Script | undefined): readonly Script[] {
  return script?.effect.kind === 'modal' ? script.effect.modes : [];
}

/** Props for a script in one of its modes, and the modes and targets to use it with. */
function prepare(scene: Scene, script: Script, mode = 0): { modes?: number[]; targets: Pick[] } {
  const { effect } = script;
  if (effect.kind !== 'modal') {
    const targets = scene.targets(script);
    furnish(scene, effect);
    return { targets };
  }
  const others = effect.modes.map((_, index) => index).filter((index) => index !== mode);
  const chosen = [mode, ...others].slice(0, Math.max(1, effect.min)).sort();
  const modes = chosen.map((index) => index + 1);
  for (const it of modes) scene.stage.wanted.add(it);
  return { modes, targets: chosen.flatMap((index) => prepare(scene, effect.modes[index] as Script).targets) };
}

/** The zone that an ability's own words put the card in. */
function homeOf(ability: Ability): string {
  let zone = 'battlefield';
  visitNodes(ability, (found) => {
    const node = found as
      | Selector
      | { kind: 'discard'; what: Selector }
      | { kind: 'matches'; what: Selector; filter: Filter };
    if (node.kind === 'discard' && isSelf(node.what)) zone = 'hand';
    else if ((node.kind === 'filtered' && isSelf(node.from)) || (node.kind === 'matches' && isSelf(node.what))) {
      const named = wishOf(literalsOf(node.filter)).zone;
      if (named === 'graveyard' || named === 'hand') zone = named;
    }
    return found.kind !== 'delayed' && found.kind !== 'gain';
  });
  return zone;
}

/** Makes up the boards for one face of a card. */
class Planner {
  private readonly face: Face;
  private readonly abilities: readonly Ability[];

  constructor(
    private readonly definition: MagicDefinition,
    private readonly index: number,
  ) {
    this.face = definition.model.faces[index] as Face;
    this.abilities = abilitiesOf(this.face.abilities);
  }

  private get isSpell(): boolean {
    return this.face.types.includes('instant') || this.face.types.includes('sorcery');
  }

  scene(stage: Stage, zone: string, isInstant = zone === 'battlefield'): Scene {
    const { face } = this;
    const name = zone === 'battlefield' && this.index > 0 ? face.name : this.definition.source.name;
    const scene = new Scene(stage, stage.place(name, 'you', zone), isInstant);
    if (zone !== 'battlefield') return scene;
    const enchant = keywordOf(face, 'enchant')?.what;
    if (enchant && /player|opponent/.test(enchant.kind))
      scene.self.states.push({ kind: 'attached', to: { ...PLAYER }, span: PLAYER.span });
    else if (enchant) scene.host(enchant);
    // A creature that is printed 0/0 lives on what it enters with, and being set up gives it none of that.
    if (face.toughness === 0) scene.self.states.push(counters('+1/+1', 2));
    return scene;
  }

  /** What casting this face needs. */
  prepareCast(scene: Scene, mode?: number): { modes?: number[] | undefined; targets: Pick[] } {
    const targets: Pick[] = [];
    let modes: number[] | undefined;
    for (const ability of this.abilities) {
      if (ability.kind === 'spell') {
        const prepared = prepare(scene, ability.script, mode);
        targets.push(...prepared.targets);
        modes ??= prepared.modes;
      } else if (ability.kind === 'additional-cost') furnish(scene, ability.cost, 'you');
      else if (ability.kind === 'cast-only') satisfy(scene, ability.condition);
      else if (ability.kind === 'keyword' && ability.keyword === 'enchant' && ability.what)
        targets.push(...scene.target({ what: ability.what }, 'you').map(pickOf));
    }
    return { modes, targets };
  }

  /** Casts or plays it, with the targets that were made for it or else with any. */
  use(scene: Scene, isAimed: boolean, options: UseOptions = {}, mode?: number): void {
    const { modes, targets } = this.prepareCast(scene, mode);
    recall(scene);
    scene.begin();
    const aimed = isAimed && targets.length > 0 ? targets : undefined;
    const verb = this.face.types.includes('land') ? 'play' : 'cast';
    scene.stage.use(verb, 'you', nameOf(this.face.name), {
      modes: isAimed ? modes : undefined,
      targets: aimed,
      ...options,
    });
    scene.stage.resolve();
  }

  private uses(zone: string, options: UseOptions = {}, mode?: number, extra?: unknown): Board[] {
    const isInstant = this.face.types.includes('instant') || keywordOf(this.face, 'flash') !== undefined;
    const from = zone === 'hand' ? undefined : zoneOf(zone);
    return [true, false].map((isAimed) => (stage) => {
      const scene = this.scene(stage, zone, isInstant);
      furnish(scene, extra, 'you');
      if (!isAimed) for (const player of ['you', 'opponent'] as const) scene.creature(player);
      this.use(scene, isAimed, { from, ...options }, mode);
    });
  }

  trials(): Trial[] {
    const { face, index, definition } = this;
    const { layout } = definition.model;
    const span = nameSpan(definition.source, index);
    const own = title.use({ name: face.name });
    const zone = keywordOf(face, 'aftermath') ? 'graveyard' : 'hand';
    const modes = this.abilities.flatMap((it) => (it.kind === 'spell' ? modesOf(it.script) : []));
    const putIn: Board = (stage) => {
      const { self } = this.scene(stage, 'hand');
      stage.act({ kind: 'move', card: self.card, player: 'you', zone: zoneOf('battlefield') });
      stage.resolve();
    };
    const ofModes = modes.map(
      (mode, at): Trial => ({
        title: title.mode({ of: own, mode: at + 1 }),
        span: mode.at ?? mode.effect.at ?? span,
        kind: 'mode',
        boards: this.uses(zone, {}, at),
      }),
    );
    const isCast = index === 0 || (layout !== 'transform' && layout !== 'flip');
    const boards = [...this.uses(zone), ...(face.cost || this.isSpell ? [] : [putIn])];
    const main: Trial[] = !isCast ? [] : ofModes.length > 0 ? ofModes : [{ title: own, span, kind: 'use', boards }];
    return [...main, ...this.abilities.flatMap((ability) => this.trialsOf(ability))];
  }

  private trialsOf(ability: Ability): Trial[] {
    const line = abilityLine(this.definition.source, this.index, ability.at);
    const inModes = (kind: Trial['kind'], script: Script, boards: (mode: number) => Board[]): Trial[] =>
      modesOf(script).length === 0
        ? [{ ...line, kind, boards: boards(0) }]
        : modesOf(script).map((_, mode) => ({
            ...line,
            title: title.mode({ of: line.title, mode: mode + 1 }),
            kind,
            boards: boards(mode),
          }));
    switch (ability.kind) {
      case 'activated':
        return inModes('activated', ability.script, (mode) =>
          this.activations(ability, homeOf(ability), (scene) => {
            furnish(scene, ability.cost, 'you');
            satisfy(scene, ability.condition);
            return prepare(scene, ability.script, mode);
          }),
        );
      case 'triggered':
        return inModes('triggered', ability.script, (mode) => this.provocations(ability, mode));
      case 'chapter':
        return [
          {
            ...line,
            kind: 'triggered',
            boards: [(stage) => this.readTo(stage, ability.script, ability.chapters[0] ?? 1)],
          },
        ];
      case 'static':
      case 'level':
        return this.isSpell ? [] : [{ ...line, kind: 'static', boards: [(stage) => this.display(stage, ability)] }];
      case 'keyword':
        return this.keywordTrials(ability, line);
      default:
        return [];
    }
  }

  private keywordTrials(ability: KeywordAbility, line: ReturnType<typeof abilityLine>): Trial[] {
    const { keyword, cost, quality, amount } = ability;
    const zone = ACTIVATED[keyword];
    if (zone) {
      const boards = this.activations(ability, zone, (scene) => {
        furnish(scene, cost, 'you');
        const wish = wishOf(quality && literalsOf(quality));
        if (keyword === 'ninjutsu') wish.states.add('unblocked');
        if (keyword === 'crew' || keyword === 'saddle') wish.stats.power = Math.max(3, Number(amount) || 0);
        if (keyword !== 'cycling')
          scene.stage.wanted.add(
            scene.add(wish, 'you', keyword === 'typecycling' ? 'library' : 'battlefield').card.text,
          );
        return { targets: [] };
      });
      return [{ ...line, kind: 'activated', boards }];
    }
    if (!CAST_WITH.includes(keyword)) return [];
    const boards = this.uses(
      FROM_GRAVEYARD.includes(keyword) ? 'graveyard' : 'hand',
      { with: [wordOf(KEYWORDS[keyword].en)] },
      0,
      cost,
    );
    return [
      {
        ...line,
        title: title.variant({ name: this.face.name, keyword: keywordName(keyword) }),
        kind: 'variant',
        boards,
      },
    ];
  }

  /** A land's types give it mana abilities too, so the number of an ability is a guess that the trace has to confirm. */
  private activations(
    ability: Ability,
    zone: string,
    ready: (scene: Scene) => { modes?: number[]; targets: Pick[] },
  ): Board[] {
    const all = this.abilities.filter(
      (it) => it.kind === 'activated' || (it.kind === 'keyword' && ACTIVATED[it.keyword]),
    );
    const guess = all.indexOf(ability) + 1;
    const count = all.length + (this.face.types.includes('land') ? this.face.subtypes.length : 0);
    const board =
      (nth: number, isAimed: boolean, isCastFirst = false): Board =>
      (stage) => {
        const scene = this.scene(
          stage,
          isCastFirst ? 'hand' : zone,
          !(ability.kind === 'activated' && ability.sorcerySpeed),
        );
        if (isCastFirst) {
          this.use(scene, true);
          stage.endTurn();
          stage.endTurn();
        }
        const { modes, targets } = ready(scene);
        recall(scene);
        scene.begin();
        const aimed = isAimed && targets.length > 0 ? targets : undefined;
        stage.use('activate', 'you', scene.self.card, { ability: count > 1 ? nth : undefined, modes, targets: aimed });
        stage.resolve();
      };
    const others = Array.from({ length: count }, (_, at) => at + 1).filter((nth) => nth !== guess);
    return [
      board(guess, true),
      board(guess, false),
      ...others.map((nth) => board(nth, false)),
      ...(zone === 'battlefield' ? [board(guess, false, true)] : []),
    ];
  }

  private provocations(ability: TriggeredAbility, mode: number): Board[] {
    const kicker = keywordOf(this.face, 'kicker');
    return ability.events.flatMap((event) =>
      [false, ...(kicker ? [true] : [])].map(
        (isKicked): Board =>
          (stage) => {
            const scene = this.scene(stage, isSelf(event.subject) ? zoneFor(event) : homeOf(ability), false);
            satisfy(scene, ability.while);
            satisfy(scene, ability.condition);
            prepare(scene, ability.script, mode);
            if (isKicked) furnish(scene, kicker?.cost, 'you');
            recall(scene);
            provoke(scene, event, () => this.use(scene, true, { with: isKicked ? [wordOf('kicker')] : undefined }));
          },
      ),
    );
  }

  private readTo(stage: Stage, script: Script, chapter: number): void {
    const scene = this.scene(stage, 'hand');
    prepare(scene, script);
    this.use(scene, true);
    for (let turns = 2 * (chapter - 1); turns > 0; turns--) stage.endTurn();
    if (chapter > 1) stage.resolve();
  }

  private display(stage: Stage, ability: Extract<Ability, { kind: 'static' | 'level' }>): void {
    const scene = this.scene(stage, homeOf(ability));
    if (ability.kind === 'level') scene.self.states.push(counters('level', ability.from));
    for (const { subject, changes, condition } of ability.kind === 'static' ? ability.effects : []) {
      if (subject.kind === 'host' && this.face.subtypes.includes('Equipment')) scene.host();
      satisfy(scene, condition);
      furnish(scene, [subject, changes]);
    }
    scene.begin();
  }
}

const PLAYER = { kind: 'player', player: 'opponent', span: { start: 0, end: 0 } } as const;

/** Makes happen what a condition says has happened this turn. */
function recall(scene: Scene): void {
  for (const event of scene.history.splice(0)) {
    const earlier = new Scene(scene.stage, scene.self, false);
    provoke(earlier, event, () => undefined);
    if (earlier.isInCombat && event.verb === 'attack') scene.stage.act({ kind: 'finish-combat' });
  }
}

export function magicTrials(card: CardDefinition): Trial[] {
  const definition = card as MagicDefinition;
  const { faces } = definition.model;
  const { name } = definition.source;
  const planners = faces.map((_, index) => new Planner(definition, index));
  const fuse =
    (isAimed: boolean): Board =>
    (stage) => {
      const scene = new Scene(
        stage,
        stage.place(name, 'you', 'hand'),
        faces.every((face) => face.types.includes('instant')),
      );
      const targets = planners.flatMap((planner) => planner.prepareCast(scene).targets);
      scene.begin();
      stage.use('cast', 'you', scene.self.card, {
        fused: true,
        targets: isAimed && targets.length > 0 ? targets : undefined,
      });
      stage.resolve();
    };
  const fused: Trial = {
    title: title.fused({ name }),
    span: nameSpan(definition.source, 0),
    kind: 'fused',
    boards: [fuse(true), fuse(false)],
  };
  return [
    ...planners.flatMap((planner) => planner.trials()),
    ...(faces.some((face) => keywordOf(face, 'fuse')) ? [fused] : []),
  ];
}
