/** A browser cannot see a file's permissions. */
export const isLocked = (): Promise<boolean> => Promise.resolve(false);
