import type { ChannelOptions } from 'birpc';

/** The part of a web worker's global scope that is used here, since the project's types are Node's. */
declare const self: {
  postMessage(message: unknown): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
};

export const port: ChannelOptions = {
  post: (message) => self.postMessage(message),
  on: (listener) => self.addEventListener('message', ({ data }) => listener(data)),
};
