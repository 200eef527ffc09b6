import { parentPort } from 'node:worker_threads';
import type { ChannelOptions } from 'birpc';

export const port: ChannelOptions = {
  post: (message) => parentPort?.postMessage(message),
  on: (listener) => parentPort?.on('message', listener),
};
