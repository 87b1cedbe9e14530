import { placeOfName } from '../cardRegions';
import type { Place } from '../document';
import type { Workspace } from '../workspace';
import { placeOfKeyword, references } from './references';
import type { Subject } from './subjectAt';

export function definition(workspace: Workspace, subject: Subject): Place | undefined {
  switch (subject.kind) {
    case 'card':
      return placeOfName(subject.card, subject.face);
    case 'label':
      return references(workspace, subject).find(({ role }) => role === 'declaration');
    case 'keyword':
      return placeOfKeyword(workspace, subject);
  }
}
