import type { CardDefinition, ClauseReport } from '../../../model/compiledCard';
import { visitNodes } from '../../../model/nodes';
import { defineMessages } from '../../../text/message';
import type { Span } from '../../../text/span';
import { type Ability, isKeywordAbility, type Script } from '../model/abilities';
import type { MagicCard } from '../model/card';
import type { Change } from '../model/changes';
import { ACTOR, EVENT, targetName } from '../model/names';
import { isPlayers, splitByScope } from '../model/scope';
import type { Effect } from '../model/vocabulary';
import { abilityClause } from './abilityClause';
import { continuousClause } from './continuousClause';
import { splitCardClause } from './splitCardClause';

const say = defineMessages({
  oneShot: {
    en: 'A one-shot effect: it happens once, as this resolves.',
    ja: '単発的効果です。解決時に1回だけ起こります。',
  },
  noScope: {
    en: 'It has no scope and no duration, so a card that arrives later is not touched.',
    ja: '影響範囲も期間もないので、後から来たカードには何もしません。',
  },
  delayed: {
    en: 'A delayed trigger: it is set up as this resolves, and waits for its event.',
    ja: '遅延誘発型能力です。解決時に作られ、そのイベントを待ちます。',
  },
  outlives: {
    en: 'It still triggers if this card has gone. It is not a continuous effect.',
    ja: 'このカードがなくなっても誘発します。継続的効果ではありません。',
  },
  reflexive: {
    en: 'A reflexive trigger: it goes on the stack by itself, and its targets are chosen then.',
    ja: '再帰誘発型能力です。別にスタックに置かれ、対象はその時に選びます。',
  },
  modal: {
    en: 'A choice of modes, made as it goes on the stack.',
    ja: 'モードの選択です。スタックに置く際に選びます。',
  },
  target: {
    en: 'It has a target, which is chosen as it goes on the stack and checked again as it resolves. If no target is still legal, none of it happens.',
    ja: '対象はスタックに置く際に選び、解決時にもう一度確認します。すべての対象が不適正なら、何も起こりません。',
  },
});

/** The nodes that only hold other effects or name something for them, and have nothing of their own to explain. */
const FLOW: readonly string[] = ['sequence', 'if', 'may', 'for-each', 'repeat', 'choose-effect', 'note'];

class CardExplainer {
  readonly reports: ClauseReport[] = [];

  ability(ability: Ability, around: Span): void {
    const span = ability.at ?? around;
    const script = 'script' in ability ? ability.script : undefined;
    const report = abilityClause(ability, span);
    this.reports.push(
      script?.targets?.length
        ? { ...report, details: [...report.details, say.target()], rules: [...report.rules, '608.2b'] }
        : report,
    );
    const players = new Set([ACTOR, EVENT.player]);
    if (script) this.script(script, span, players);
    if (ability.kind === 'static') for (const effect of ability.effects) this.effect(effect, span, players);
    if ('abilities' in ability) for (const inner of ability.abilities) this.ability(inner, span);
  }

  private script(script: Script, span: Span, outerPlayers: ReadonlySet<string>): void {
    const players = new Set(outerPlayers);
    for (const [index, slot] of (script.targets ?? []).entries()) {
      if (isPlayers(slot.what)) players.add(targetName((script.firstTarget ?? 0) + index));
    }
    this.effect(script.effect, script.at ?? span, players);
  }

  private effect(effect: Effect, around: Span, players: Set<string>): void {
    const span = effect.at ?? around;
    const isPlayerName = (name: string): boolean => players.has(name);
    if ('what' in effect && effect.as && effect.what && isPlayers(effect.what, isPlayerName)) players.add(effect.as);
    switch (effect.kind) {
      case 'continuous':
        for (const part of splitByScope(effect)) this.reports.push(continuousClause(part, span, isPlayerName));
        for (const change of effect.changes) this.granted(change, span);
        return;
      case 'delayed':
        this.reports.push({ span, headline: say.delayed(), details: [say.outlives()], rules: ['603.7'] });
        this.script(effect.script, span, players);
        return;
      case 'reflexive':
        this.reports.push({ span, headline: say.reflexive(), details: [], rules: ['603.12'] });
        this.script(effect.script, span, players);
        return;
      case 'modal':
        this.reports.push({ span, headline: say.modal(), details: [], rules: ['700.2'] });
        for (const mode of effect.modes) this.script(mode, span, players);
        return;
      default:
        if (!FLOW.includes(effect.kind))
          this.reports.push({ span, headline: say.oneShot(), details: [say.noScope()], rules: ['610.1'] });
        for (const inner of innerEffects(effect)) this.effect(inner, span, players);
        if (effect.kind === 'create' || effect.kind === 'emblem') this.quoted(effect, span);
    }
  }

  /** A granted keyword is part of its clause, whose hover it must not hide. */
  private granted(change: Change, span: Span): void {
    if (change.kind === 'gain' && change.ability.kind !== 'keyword') this.ability(change.ability, span);
  }

  /** The abilities in quotes on a token or an emblem. */
  private quoted(effect: Effect, span: Span): void {
    visitNodes(effect, (node) => {
      if (!['static', 'activated', 'triggered'].includes(node.kind)) return true;
      if (node.at) this.ability(node as Ability, span);
      return false;
    });
  }
}

function innerEffects(effect: Effect): Effect[] {
  const fields = effect as Partial<
    Record<'effect' | 'then' | 'otherwise' | 'win' | 'lose', Effect> & Record<'steps' | 'options', readonly Effect[]>
  >;
  return [
    fields.effect,
    ...(fields.steps ?? fields.options ?? []),
    fields.then,
    fields.otherwise,
    fields.win,
    fields.lose,
  ].filter((inner) => inner !== undefined);
}

function isFuse(ability: Ability): boolean {
  return isKeywordAbility(ability, 'fuse');
}

/** What hovers say of each ability and clause of a card, in the order of its text. */
export function explainCard({ source, model }: CardDefinition): ClauseReport[] {
  const { faces, layout } = model as MagicCard;
  const explainer = new CardExplainer();
  for (const [index, face] of faces.entries()) {
    const whole = source.faces[index]?.name.span ?? { start: 0, end: 0 };
    for (const ability of face.abilities) if (!isFuse(ability)) explainer.ability(ability, whole);
  }
  const [left, right] = faces;
  if (layout === 'split' && left && right) {
    const fuseLines = [...source.faces.flatMap((face) => face.abilities), ...source.sharedAbilities].filter((line) =>
      /^(?:fuse|融合)[.。]?$/i.test(line.text.text),
    );
    const hasFuse = faces.some((face) => face.abilities.some(isFuse));
    const spans = [...source.faces.map((face) => face.name.span), ...fuseLines.map((line) => line.span)];
    explainer.reports.push(...spans.map((span) => splitCardClause(left, right, hasFuse, span)));
  }
  return explainer.reports.sort((a, b) => a.span.start - b.span.start);
}
