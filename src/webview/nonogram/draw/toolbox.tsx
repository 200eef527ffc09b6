import type { JSX } from 'preact';
import { axesOf, MIRRORS, type Mirror } from '../../../core/nonogram/drawing/brushes';
import { useAnnouncedChange } from '../../shared/announce';
import { Button } from '../../shared/controls';
import { usePersistedState } from '../../shared/host';
import { commandKeys, type KeyHandler } from '../../shared/keys';
import * as css from './toolbox.module.css';

const TOOLS = {
  pencil: {
    icon: 'edit',
    label: 'Pencil',
    shortcut: 'P',
    does: 'a drag draws, and with Shift keeps to a row or column',
  },
  eraser: { icon: 'eraser', label: 'Eraser', shortcut: 'E', does: 'a drag erases, as the right button does' },
  line: { icon: 'remove', label: 'Line', shortcut: 'L', does: 'drag from one end to the other' },
  rectangle: {
    icon: 'primitive-square',
    label: 'Rectangle',
    shortcut: 'O',
    does: 'drag from corner to corner, with Shift for a filled one',
  },
  bucket: { icon: 'paintcan', label: 'Bucket', shortcut: 'B', does: 'a click fills an area' },
  select: { icon: 'screen-full', label: 'Select', shortcut: 'S', does: 'drag a box, and then drag it to move it' },
};
export type Tool = keyof typeof TOOLS;
const TOOL_NAMES = Object.keys(TOOLS) as Tool[];

interface Toolbox {
  readonly tool: Tool;
  readonly mirror: Mirror;
  readonly onKey: KeyHandler;
  readonly strip: JSX.Element;
  /** The lines of the mirror, for the board's overlay. */
  readonly guides: JSX.Element;
}

/** The choice of a tool, and the mirror. */
export function useToolbox(): Toolbox {
  const [tool, setTool] = usePersistedState<Tool>('tool', 'pencil');
  const [mirror, setMirror] = usePersistedState<Mirror>('mirror', 'off');
  const turnMirror = () => setMirror(MIRRORS[(MIRRORS.indexOf(mirror) + 1) % MIRRORS.length]);
  useAnnouncedChange(tool, () => `${TOOLS[tool].label}.`);
  useAnnouncedChange(mirror, () => `Mirror ${mirror}.`);
  const axes = axesOf(mirror);
  return {
    tool,
    mirror,
    onKey: commandKeys({
      ...Object.fromEntries(TOOL_NAMES.map((name) => [TOOLS[name].shortcut.toLowerCase(), () => setTool(name)])),
      '/': () => setTool(tool === 'pencil' ? 'bucket' : 'pencil'),
      m: turnMirror,
    }),
    strip: (
      <div class={css.toolbox} role="group" aria-label="Drawing tools">
        {TOOL_NAMES.map((name) => (
          <Button
            {...TOOLS[name]}
            look="icon"
            tooltip={`${TOOLS[name].label}: ${TOOLS[name].does}`}
            pressed={tool === name}
            onClick={() => setTool(name)}
          />
        ))}
        <span class={css.divider} />
        <Button
          icon="mirror"
          label="Mirror"
          tooltip={`Mirror: ${mirror}. It repeats each stroke across the middle. Click for the next direction`}
          shortcut="M"
          pressed={mirror !== 'off'}
          onClick={turnMirror}
        />
      </div>
    ),
    guides: (
      <div>
        {axes.x && <div class={css.axis} data-axis="upright" />}
        {axes.y && <div class={css.axis} data-axis="level" />}
      </div>
    ),
  };
}
