import {
  type TestController,
  type TestItem,
  type TestItemCollection,
  type TestRunRequest,
  Uri,
  workspace,
} from 'vscode';
import type { ScenarioAddress } from '../../../server/src/lsp/playProtocol';
import type { ScenarioListing } from '../../../server/src/service/play/views';
import { toRange } from '../places';

export interface ScenarioTest {
  readonly item: TestItem;
  readonly address: ScenarioAddress;
}

/** Test Explorer's tree: a node for each scenario file, and its scenarios under it. */
export class TestTree {
  private readonly addresses = new WeakMap<TestItem, ScenarioAddress>();

  constructor(private readonly controller: TestController) {}

  /** Items are kept where they can be, so that results and selections outlast an edit. */
  update(listings: readonly ScenarioListing[]): void {
    const { items } = this.controller;
    const files = listings.filter((listing) => listing.scenarios.length > 0);
    items.replace(
      files.map((listing) => {
        const uri = Uri.parse(listing.uri);
        const file = this.itemIn(items, listing.uri, workspace.asRelativePath(uri), uri);
        const seen = new Map<string, number>();
        file.children.replace(
          listing.scenarios.map(({ title, range }, index) => {
            seen.set(title, (seen.get(title) ?? 0) + 1);
            const item = this.itemIn(file.children, `${seen.get(title)} ${title.replaceAll('\0', '')}`, title, uri);
            item.range = toRange(range);
            this.addresses.set(item, { uri: listing.uri, index });
            return item;
          }),
        );
        return file;
      }),
    );
  }

  /** The scenarios that a request names, as they are now. */
  scenariosOf({ include, exclude = [] }: TestRunRequest): ScenarioTest[] {
    const isAmong = (items: readonly TestItem[], item: TestItem): boolean =>
      items.some(({ id, parent }) =>
        parent ? id === item.id && parent.id === item.parent?.id : id === item.parent?.id,
      );
    return [...this.controller.items]
      .flatMap(([, file]) => [...file.children].map(([, item]) => item))
      .filter((item) => (!include || isAmong(include, item)) && !isAmong(exclude, item))
      .flatMap((item) => {
        const address = this.addresses.get(item);
        return address ? [{ item, address }] : [];
      });
  }

  private itemIn(collection: TestItemCollection, id: string, label: string, uri: Uri): TestItem {
    // A label would draw `$(name)` as an icon.
    return collection.get(id) ?? this.controller.createTestItem(id, label.replaceAll('$(', '\\$('), uri);
  }
}
