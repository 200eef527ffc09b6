import * as v from 'valibot';
import * as vscode from 'vscode';
import { croppedUrlSchema } from '../../protocol/fifteen';
import { showFault } from '../platform/faults';
import { Stored } from '../platform/stored';

/** The files of media/pictures. A web extension cannot list its own folders. */
const BUILT_IN = ['balloons', 'harbour', 'reef', 'town-at-night', 'garden', 'planets'];

export const FIRST_PICTURE = BUILT_IN[0];
export const OWN_PICTURE = 'own';

const ownSchema = v.object({ version: v.literal(1), url: croppedUrlSchema });

/** The pictures by name: those that come with Gridwise, and the last one that the user chose. */
export class Pictures {
  private readonly stored: Stored<v.InferOutput<typeof ownSchema>>;
  private ownUrl?: string;

  constructor(
    private readonly extensionUri: vscode.Uri,
    storage: vscode.Uri,
  ) {
    this.stored = new Stored(vscode.Uri.joinPath(storage, 'picture.json'), ownSchema);
  }

  async load(): Promise<void> {
    this.ownUrl = (await this.stored.read())?.url;
  }

  /** One that cannot be stored lasts as long as the window. */
  async keepOwn(url: string): Promise<void> {
    this.ownUrl = url;
    await this.stored
      .write({ version: 1, url })
      .catch((error: unknown) => showFault('save the picture in its storage folder', error));
  }

  /** They come in turn, so none is repeated before all have been seen. */
  after(name: string): string {
    const names = this.ownUrl ? [...BUILT_IN, OWN_PICTURE] : BUILT_IN;
    return names[(Math.max(0, names.indexOf(name)) + 1) % names.length];
  }

  urlOf(name: string, webview: vscode.Webview): string {
    if (name === OWN_PICTURE && this.ownUrl) return this.ownUrl;
    const file = `${BUILT_IN.includes(name) ? name : FIRST_PICTURE}.svg`;
    return webview.asWebviewUri(vscode.Uri.joinPath(this.extensionUri, 'media', 'pictures', file)).toString();
  }
}
