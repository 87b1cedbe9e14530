import { type Parser, pattern } from '../../../../parsing/combinators';
import { KEYWORDS } from '../../model/keywords';

/** These stand before a dash too, but have rules of their own. */
const WITH_RULES =
  /^(?:誇示|消尽|予見|相棒|解明|最高速度|観覧|賞品|贈呈|作製|覚醒|現出|試作|兆候|連繋|共闘|段階|放題|切除|以下)/;

/** An ability word, the writer's own included, and its dash. It has no meaning in the rules (207.2c). */
export const abilityWord: Parser<true> = pattern(
  /([ァ-ヺ一-鿿][ぁ-ゖァ-ー一-鿿々・]{0,11})--?(?![\dx]+\/)/,
  ([, word = '']) =>
    WITH_RULES.test(word) || Object.values(KEYWORDS).some(({ ja }) => word.startsWith(ja)) ? undefined : true,
  { samples: ['上陸 ― '] },
);
