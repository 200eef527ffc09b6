import * as vscode from 'vscode';
import type { Thread } from './thread';

/** The part of the browser's Worker that is used here, since the project's types are Node's. */
declare class Worker {
  constructor(url: string);
  postMessage(message: unknown): void;
  addEventListener(type: 'message' | 'error', listener: (event: { data?: unknown; message?: string }) => void): void;
  terminate(): void;
}

let scriptUrl: string | undefined;

/** The extension's files are on another origin than its host, so the script is read and started from a Blob. */
export async function spawn(extensionUri: vscode.Uri): Promise<Thread> {
  if (scriptUrl === undefined) {
    const script = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(extensionUri, 'dist', 'web', 'worker.js'));
    scriptUrl = URL.createObjectURL(new Blob([script.slice()], { type: 'text/javascript' }));
  }
  const worker = new Worker(scriptUrl);
  return {
    post: (message) => worker.postMessage(message),
    onMessage: (listener) => worker.addEventListener('message', ({ data }) => listener(data)),
    onDeath: (listener) => worker.addEventListener('error', ({ message }) => listener(new Error(message))),
    end: () => worker.terminate(),
  };
}
