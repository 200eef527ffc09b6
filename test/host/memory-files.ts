import * as vscode from 'vscode';

/**
 * Registers a file system that lives in a map of paths to texts, as that of a virtual workspace does. It lists no folders.
 * Each write waits for `duringWrite`.
 */
export function memoryFiles(scheme, texts, { isReadonly = false, locked = [], duringWrite = undefined } = {}) {
  const files = new Map(Object.entries(texts).map(([path, text]) => [path, { bytes: Buffer.from(text), mtime: 1 }]));
  function fileAt(uri) {
    if (!files.has(uri.path)) throw vscode.FileSystemError.FileNotFound(uri);
    return files.get(uri.path);
  }
  const provider = {
    onDidChangeFile: new vscode.EventEmitter().event,
    watch: () => new vscode.Disposable(() => undefined),
    stat(uri) {
      if (uri.path === '/') return { type: vscode.FileType.Directory, ctime: 0, mtime: 0, size: 0 };
      const { bytes, mtime } = fileAt(uri);
      const permissions = locked.includes(uri.path) ? vscode.FilePermission.Readonly : undefined;
      return { type: vscode.FileType.File, ctime: 0, mtime, size: bytes.length, permissions };
    },
    readDirectory(uri) {
      throw vscode.FileSystemError.Unavailable(uri);
    },
    createDirectory: () => undefined,
    delete: (uri) => void files.delete(uri.path),
    rename(uri) {
      throw vscode.FileSystemError.Unavailable(uri);
    },
    readFile: (uri) => fileAt(uri).bytes,
    async writeFile(uri, bytes) {
      await duringWrite?.();
      files.set(uri.path, { bytes: Buffer.from(bytes), mtime: Date.now() });
    },
  };
  const registration = vscode.workspace.registerFileSystemProvider(scheme, provider, { isReadonly });
  return {
    uriOf: (path) => vscode.Uri.from({ scheme, path }),
    textOf: (path) => String(files.get(path).bytes),
    dispose: () => registration.dispose(),
  };
}
