/** The language service: each feature is a plain function of a `Workspace` and a `Document`. */
export type { CodeAction } from './actions/codeAction';
export { codeActions } from './actions/codeActions';
export type { Completion } from './completion/completionItem';
export { completions } from './completion/completions';
export { diagnosticsInSteps, diagnosticsOf } from './diagnostics';
export type { Document, Place } from './document';
export type { DocumentEdit } from './edits';
export { folds } from './folding';
export { formatEdits, formatText } from './format/formatText';
export { explainLine } from './hover/explainLine';
export { hover } from './hover/hover';
export { definition } from './navigation/definition';
export { references } from './navigation/references';
export { rename, renameRefusal } from './navigation/rename';
export { subjectAt } from './navigation/subjectAt';
export { type OutlineItem, outline, workspaceSymbols } from './outline';
export { semanticTokens, TOKEN_TYPES } from './semanticTokens';
export { Workspace } from './workspace';
