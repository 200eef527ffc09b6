import { playableWithId } from '../../core/playables';
import type { EditorState, SettingRequest } from '../../protocol/editor';
import { useKept } from '../shared/host';

type Board = Pick<EditorState, 'kind' | 'puzzle'>;

export const isBlank = ({ kind, puzzle }: Board): boolean =>
  puzzle !== undefined && playableWithId(kind)?.isBlank?.(puzzle) === true;

interface Setting {
  readonly setting: boolean;
  readonly setSetting: (setting: boolean) => void;
  /** Takes the host's next state, and the one before it. */
  readonly follow: (next: Board, before?: Board, request?: SettingRequest) => void;
}

/**
 * Whether the puzzle is being set. A blank one is, unasked, but only `while-blank`: a puzzle that then arrives from
 * elsewhere, by the text editor, a redo or git, is one to play, and its solution must not show.
 */
export function useSetting(): Setting {
  const [mode, setMode] = useKept<boolean | 'while-blank'>('setting', false);
  const setting = mode !== false;
  return {
    setting,
    setSetting: setMode,
    follow(next, before, request) {
      if (request) setMode(request === 'toggle' ? !setting : request === 'enter');
      else if (!mode && isBlank(next) && !(before && isBlank(before))) setMode('while-blank');
      else if (mode === 'while-blank' && next.puzzle && !isBlank(next)) setMode(false);
    },
  };
}
