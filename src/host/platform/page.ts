import * as v from 'valibot';
import * as vscode from 'vscode';
import { keyboardAnswerSchema, pageFaultSchema, type KeyboardQuestion, type PromptsOver } from '../../protocol/page';
import { logFault, showFault } from './faults';

interface PageOptions<Incoming> {
  readonly extensionUri: vscode.Uri;
  /** Its folder in src/webview. */
  readonly name: string;
  readonly title: string;
  readonly schema: v.GenericSchema<unknown, Incoming>;
  /** Gets only messages that fit the schema. */
  readonly receive: (message: Incoming) => unknown;
}

const webviews = new Set<vscode.Webview>();

/** Call it after any work that may have shown a prompt. The page that had the keyboard before then takes it back. */
export function returnKeyboard(): void {
  for (const webview of webviews) void webview.postMessage({ type: 'promptsOver' } satisfies PromptsOver);
}

/** VS Code tells a page to take the focus 50 ms after the palette has closed. A page that is loading does not answer. */
const [FOCUS_DELAY_MS, ANSWER_LIMIT_MS] = [60, 1000];

/**
 * Waits until the pages have done with the focus, and says whether one of them has it. Call it before a prompt that does
 * not open at once: a page that takes the focus late would close it. A page hears its messages in order.
 */
export async function settleKeyboard(): Promise<boolean> {
  if (webviews.size === 0) return false;
  await new Promise((resolve) => setTimeout(resolve, FOCUS_DELAY_MS));
  return (await Promise.all([...webviews].map(hasKeyboard))).includes(true);
}

function hasKeyboard(webview: vscode.Webview): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => settle(false), ANSWER_LIMIT_MS);
    const listener = webview.onDidReceiveMessage((data) => v.is(keyboardAnswerSchema, data) && settle(data.answer));
    function settle(answer: boolean) {
      clearTimeout(timer);
      listener.dispose();
      resolve(answer);
    }
    const sent = webview.postMessage({ type: 'hasKeyboard' } satisfies KeyboardQuestion);
    sent.then(
      (isSent) => isSent || settle(false),
      () => settle(false),
    );
  });
}

/** Loads one of the pages of src/webview into a webview, and listens to it until the result is disposed. */
export function showPage<Incoming>(webview: vscode.Webview, options: PageOptions<Incoming>): vscode.Disposable {
  const { extensionUri, name, title, schema, receive } = options;
  const pages = vscode.Uri.joinPath(extensionUri, 'dist', 'webview');
  const resource = (file: string) => webview.asWebviewUri(vscode.Uri.joinPath(pages, file)).toString();
  const nonce = crypto.randomUUID();
  const policy = [
    "default-src 'none'",
    `script-src 'nonce-${nonce}'`,
    `style-src ${webview.cspSource}`,
    `font-src ${webview.cspSource}`,
    `img-src ${webview.cspSource} data: blob:`,
  ];
  webview.options = { enableScripts: true, localResourceRoots: [pages, vscode.Uri.joinPath(extensionUri, 'media')] };
  webview.html = `<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
        <title>${title}</title>
        <link rel="stylesheet" href="${resource(`${name}.css`)}">
      </head>
      <body><script nonce="${nonce}" src="${resource(`${name}.js`)}"></script></body>
    </html>`;

  webviews.add(webview);
  const listener = webview.onDidReceiveMessage(async (data: unknown) => {
    if (v.is(keyboardAnswerSchema, data)) return;
    const message = v.safeParse(schema, data);
    try {
      if (message.success) await receive(message.output);
      else if (v.is(pageFaultSchema, data)) logFault(`The ${name} page failed: ${data.details}`);
      else logFault(`The ${name} page sent a message that was ignored: ${v.summarize(message.issues)}`);
    } catch (error) {
      showFault('do that', error);
    }
    returnKeyboard();
  });
  return vscode.Disposable.from(listener, { dispose: () => webviews.delete(webview) });
}
