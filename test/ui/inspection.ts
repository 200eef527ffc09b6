// Checks on one screen. Each gives its faults as sentences, so that a failure lists them all.
import assert from 'node:assert/strict';
import axe from 'axe-core';
import { eventually } from './driver';
import { THEMES } from './driver/settings';

/**
 * All that a theme is to a webview: the variables on its root and the classes on its body. Taking them from VS Code
 * once, and putting them on each screen, is many times quicker than having the workbench change its theme.
 */
export async function recordThemes(workbench, frame) {
  const themes = {};
  for (const name of Object.keys(THEMES).reverse()) {
    await workbench.setTheme(name);
    await frame.locator(`body[data-vscode-theme-kind="vscode-${name}"]`).waitFor();
    themes[name] = await frame.evaluate(() => [document.documentElement.style.cssText, document.body.className]);
  }
  return themes;
}

/** Also ends what is fading, whose colours would be those of neither end. */
export function wear(frame, theme) {
  return frame.evaluate(([variables, classes]) => {
    document.documentElement.style.cssText = variables;
    document.body.className = classes;
    for (const animation of document.getAnimations()) animation.cancel();
  }, theme);
}

/** Every rule that axe runs by default, the size of targets too, and the contrast even of a single digit. `within` is a selector, for a page that is not all ours. */
export async function axeFaults(frame, within = undefined) {
  if (await frame.evaluate(() => !window.axe)) await frame.evaluate(axe.source);
  const { faults, rules } = await frame.evaluate(async (selector) => {
    const { options } = window.axe._audit.checks['color-contrast'];
    const { violations, passes } = await window.axe.run(selector ?? document, {
      checks: { 'color-contrast': { options: { ...options, ignoreLength: true } } },
      rules: { 'target-size': { enabled: true } },
      resultTypes: ['violations'],
    });
    return {
      faults: violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`),
      ),
      rules: [...passes, ...violations].map(({ id }) => id),
    };
  }, within);
  assert.ok(rules.includes('color-contrast'), 'axe saw no text.');
  return faults;
}

/** Tabs from the first control until the focus has left the page. Each control must be reached, and show a ring. */
export async function focusFaults(frame) {
  const { keyboard } = frame.page();
  const walk = await frame.evaluateHandle(() => {
    const all = [...document.querySelectorAll('button, input, select, summary, [tabindex]')];
    const stops = all.filter(
      (stop) => stop.tabIndex >= 0 && stop.matches(':enabled, summary, [tabindex]') && stop.checkVisibility(),
    );
    const unseen = new Set(stops.filter((stop) => stop.type !== 'radio' || stop.checked));
    const state = { unseen, count: unseen.size, first: stops[0], before: document.activeElement };
    document.addEventListener('keyup', () => {
      const stop = document.activeElement;
      const cursor =
        stop.matches('[role=grid]') && stop.parentElement.querySelector('[data-cursor]:not([data-cursor=false])');
      const cell = !cursor && stop.querySelector('[role=gridcell][aria-selected=true]');
      const own = getComputedStyle(stop).opacity === '0' ? stop.parentElement : stop;
      const rings = [cell ? getComputedStyle(cell, '::after') : getComputedStyle(cursor || own)];
      // A finished picture has no cursor, and its frame lies over it.
      if (stop.matches('[data-view=revealed] [role=grid]')) rings.push(getComputedStyle(stop.parentElement, '::after'));
      if (
        rings.some(({ outlineStyle, outlineColor }) => outlineStyle === 'solid' && !/^rgba.*, 0\)$/.test(outlineColor))
      )
        unseen.delete(stop);
    });
    return state;
  });
  await walk.evaluate(({ first }) => first.focus());
  // A key that does nothing, after which the browser shows the focus.
  await keyboard.press('Pause');
  for (let left = await walk.evaluate(({ count }) => count); left > 0; left--) await keyboard.press('Tab');
  const faults = await walk.evaluate(({ unseen }) => [
    ...[...unseen].map((stop) => `Tab shows no focus on ${stop.ariaLabel ?? stop.outerHTML}`),
    ...(document.hasFocus() ? ['Tab does not leave the page.'] : []),
  ]);
  await walk.evaluate(({ before }) => before.focus());
  return faults;
}

/** At 200%, a window of 1280×800 has 640×400 pixels to lay out in. */
export async function zoomed(workbench, frame, look) {
  const resize = async (width, height) => {
    const before = await frame.evaluate(() => innerHeight);
    await workbench.resize(width, height);
    await eventually(async () => assert.notEqual(await frame.evaluate(() => innerHeight), before));
    await frame.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  };
  await resize(640, 400);
  const result = await look();
  await resize(1280, 800);
  return result;
}

/** Nothing scrolls sideways but a nonogram, every control can be scrolled to and hit, and no text is tiny. */
export function layoutFaults(frame) {
  return frame.evaluate(() => {
    const faults = [];
    const shown = [...document.querySelectorAll('html, body *')].filter(
      (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest('.unseen, svg'),
    );
    for (const element of shown) {
      const name = element.ariaLabel ?? `${element.localName}.${element.className}`;
      const { overflowX, fontSize } = getComputedStyle(element);
      const canScroll = overflowX === 'auto' || element.localName === 'html';
      if (canScroll && element.scrollWidth > element.clientWidth && !element.closest('[data-view], footer p')) {
        faults.push(`${name} scrolls sideways.`);
      }
      // What is in a cell scales with the board, which fills the pane at any zoom.
      const least = element.closest('[role=grid], [data-side]') ? 5.5 : 9;
      const hasText = [...element.childNodes].some((node) => node.data?.trim());
      if (hasText && parseFloat(fontSize) < least) faults.push(`${name} has text of ${fontSize}.`);
      if (!element.matches('button:enabled, input:enabled, [role=option]:last-child, h1, h2')) continue;
      element.scrollIntoView({ block: 'center' });
      const { x, y, width, height } = element.getBoundingClientRect();
      if (!element.contains(document.elementFromPoint(x + width / 2, y + height / 2))) {
        faults.push(`${name} cannot be reached.`);
      }
    }
    return [...new Set(faults)];
  });
}

/** How many elements have an animation or a transition. */
export function movingParts(frame) {
  return frame.evaluate(
    () =>
      [...document.querySelectorAll('*')]
        .flatMap((element) => [null, '::before', '::after'].map((part) => getComputedStyle(element, part)))
        .filter((style) => style.animationName !== 'none' || style.transitionDuration !== '0s').length,
  );
}
