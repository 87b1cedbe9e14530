import type { Location } from '../../../server/src/service/document';
import type { PanelView } from '../../../server/src/service/play/views';
import type { Language } from '../../../server/src/text/message';

export interface ToPanel {
  readonly view: PanelView | null;
  readonly language: Language;
}

export type FromPanel =
  | { readonly kind: 'ready' }
  | { readonly kind: 'step'; readonly step: number }
  | { readonly kind: 'reveal'; readonly place: Location };
