import assert from 'node:assert/strict';
import { Board } from './board';
import { eventually } from './driver';

const namesOf = (name) => [`before-${name}`, `after-${name}`];

/** Compares two new files, and gives the two boards once each has heard of the other. */
export async function openDiff(workbench, name, before, after) {
  const names = namesOf(name);
  await Board.open(workbench, names[1], after);
  await Board.open(workbench, names[0], before);
  await workbench.command('File: Compare Active File With...');
  await workbench.pick(names[1]);
  return boardsOfDiff(workbench, name);
}

export function boardsOfDiff(workbench, name) {
  const names = namesOf(name);
  return eventually(async () => {
    const frames = workbench.page.frames();
    const headingOf = (frame) =>
      frame.evaluate(() => document.querySelector('[role=note]') && document.querySelector('h1').textContent);
    const headings = await Promise.all(frames.map(headingOf));
    assert.ok(
      names.every((each) => headings.includes(each)),
      `The boards of the diff are ${headings.filter(Boolean)}.`,
    );
    return names.map((each) => new Board(workbench.page, frames[headings.indexOf(each)]));
  });
}
