// Quick picks and input boxes that follow each other, with a way back.
import * as vscode from 'vscode';
import { notify } from '../platform/commands';

export type Choice<T> = vscode.QuickPickItem & { readonly value?: T };

export const heading = (label: string): Choice<never> => ({ label, kind: vscode.QuickPickItemKind.Separator });

/** Where a prompt stands among the others. */
export interface Place {
  readonly title: string;
  readonly step?: number;
  readonly totalSteps?: number;
  readonly hasBack?: boolean;
}

/** Thrown by a prompt that is left without an answer. */
class Back extends Error {}
class Closed extends Error {}

/** Gives nothing if the user closes one of the prompts. */
export async function withPrompts<T>(ask: (prompts: Prompts) => Promise<T>): Promise<T | undefined> {
  const prompts = new Prompts();
  try {
    return await ask(prompts);
  } catch (error) {
    if (error instanceof Closed) return undefined;
    throw error;
  } finally {
    prompts.close();
  }
}

/** Runs numbered steps. Back repeats the step before, and at the first leads to wherever `place` came from. */
export async function runSteps(place: Place, steps: readonly ((place: Place) => Promise<unknown>)[]): Promise<void> {
  for (let index = 0; index < steps.length;) {
    const own = { title: place.title, step: index + 1, totalSteps: steps.length, hasBack: index > 0 || place.hasBack };
    if (await isAnswered(steps[index](own))) index++;
    else if (index-- === 0) throw new Back();
  }
}

/** Says false if the user went back instead. */
export async function isAnswered(asking: Promise<unknown>): Promise<boolean> {
  try {
    await asking;
    return true;
  } catch (error) {
    if (error instanceof Back) return false;
    throw error;
  }
}

export class Prompts {
  private shown?: vscode.QuickInput;

  /** It starts on the `usual` value, so that Enter repeats the last choice. */
  pick<T>(place: Place, placeholder: string, items: readonly Choice<T>[], usual?: T): Promise<T> {
    const list = Object.assign(vscode.window.createQuickPick<Choice<T>>(), {
      items,
      placeholder,
      matchOnDescription: true,
    });
    const active = items.filter(({ value }) => value !== undefined && value === usual);
    if (active.length > 0) list.activeItems = active;
    return this.show(list, place, () => list.selectedItems.at(0)?.value);
  }

  /** With nothing ticked, Enter takes the row that the cursor is on. The list stays open while `faultOf` has a sentence. */
  tick<T>(
    place: Place,
    placeholder: string,
    items: readonly Choice<T>[],
    ticked: readonly T[],
    faultOf?: (values: readonly T[]) => string | undefined,
  ): Promise<T[]> {
    const list = vscode.window.createQuickPick<Choice<T>>();
    Object.assign(list, { items, placeholder, canSelectMany: true, matchOnDescription: true, ignoreFocusOut: true });
    list.selectedItems = items.filter(({ value }) => value !== undefined && ticked.includes(value));
    return this.show(list, place, () => {
      const chosen = list.selectedItems.length > 0 ? list.selectedItems : list.activeItems;
      const values = items.filter((item) => chosen.includes(item)).flatMap(({ value }) => value ?? []);
      const fault = values.length > 0 ? faultOf?.(values) : 'Tick at least one.';
      if (fault === undefined) return values;
      // A quick pick has no place for an error, and a screen reader does not hear its placeholder change.
      void notify('warning', fault);
      Object.assign(list, { value: '', placeholder: fault });
      return undefined;
    });
  }

  type(place: Place, prompt: string, value: string, faultOf: (text: string) => string | undefined): Promise<string> {
    const box = Object.assign(vscode.window.createInputBox(), { prompt, value, ignoreFocusOut: true });
    const check = () => (box.validationMessage = faultOf(box.value));
    box.onDidChangeValue(check);
    check();
    return this.show(box, place, () => (check() === undefined ? box.value : undefined));
  }

  close(): void {
    this.shown?.dispose();
  }

  /** The prompt before is closed only after this one shows. Otherwise a board would take the focus in between. */
  private show<T>(
    input: vscode.QuickInput & { readonly onDidAccept: vscode.Event<void> } & Pick<
        vscode.InputBox,
        'onDidTriggerButton'
      >,
    { hasBack, ...look }: Place,
    answer: () => T | undefined,
  ): Promise<T> {
    return new Promise((resolve, reject) => {
      // A stray click must not throw away the answers so far.
      Object.assign(input, look, hasBack && { buttons: [vscode.QuickInputButtons.Back], ignoreFocusOut: true });
      if (hasBack) input.onDidTriggerButton(() => reject(new Back()));
      input.onDidAccept(() => {
        const value = answer();
        if (value !== undefined) resolve(value);
      });
      input.onDidHide(() => reject(new Closed()));
      input.show();
      this.close();
      this.shown = input;
    });
  }
}
