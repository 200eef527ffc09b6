import type * as vscode from 'vscode';
import type { Listing } from '../../core/formats/listing';
import type { Library } from '../library/library';
import { baseName } from '../platform/files';
import { Collection } from './collection';
import { startImported, takeFrom } from './importer';

/** One editor's search through a document that holds a collection. */
export class CollectionSearch {
  private current?: { readonly version: number; readonly collection: Collection };
  private query = '';

  constructor(
    private readonly document: vscode.TextDocument,
    private readonly library: Library,
    private readonly onDidChange: () => void,
  ) {}

  get listing(): Listing {
    return this.collection.search(this.query);
  }

  setQuery(query: string): void {
    this.query = query;
    this.onDidChange();
  }

  /** Opens a copy of the puzzle with this number. */
  async open(number: number): Promise<void> {
    const { collection, document, library } = this;
    const source = { text: collection.text, name: collection.name, uri: document.uri };
    const chosen = await takeFrom(collection, number);
    if (chosen) await startImported(library, source, chosen);
  }

  dispose(): void {
    this.current?.collection.dispose();
    this.current = undefined;
  }

  private get collection(): Collection {
    const { version, uri } = this.document;
    if (this.current?.version !== version) {
      this.dispose();
      this.current = { version, collection: new Collection(this.document.getText(), baseName(uri)) };
      this.current.collection.onDidGrow(this.onDidChange);
    }
    return this.current.collection;
  }
}
