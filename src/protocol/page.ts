// What more than one page's protocol has.
import * as v from 'valibot';
import type { TopicId } from '../core/learn/course';

/** What any page sends, beside its own messages, when its script fails. */
export const pageFaultSchema = v.object({ type: v.literal('fault'), details: v.string() });
export type PageFault = v.InferOutput<typeof pageFaultSchema>;

/** What any page is sent, beside its own messages, when a command or one of its messages has been dealt with. */
export interface PromptsOver {
  readonly type: 'promptsOver';
}

/** What any page is asked before a command shows a prompt. */
export interface KeyboardQuestion {
  readonly type: 'hasKeyboard';
}

export const keyboardAnswerSchema = v.object({ type: v.literal('hasKeyboard'), answer: v.boolean() });
export type KeyboardAnswer = v.InferOutput<typeof keyboardAnswerSchema>;

/** What a page with hints is sent, beside its own messages, at its start and at each change. */
export interface MasteredTopics {
  readonly type: 'mastered';
  readonly topics: readonly TopicId[];
}

/** The time played when the message was sent, and whether it goes on from there. */
export interface Clock {
  readonly elapsed: number;
  readonly running: boolean;
}

/** The user's image. Only a page can decode it. */
export interface ImageFile {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** A page's call of one of its host's functions, in birpc's terms: an id, the function's name and its arguments. */
export const callSchema = v.object({
  type: v.literal('call'),
  t: v.literal('q'),
  i: v.string(),
  m: v.string(),
  a: v.array(v.unknown()),
});

/** birpc's answer to a call. `e` is there if the call failed. */
export interface Reply {
  readonly type: 'reply';
  readonly e?: string;
}

/** The functions that a page can call, from a schema for the one argument of each, and the type of each result. */
export type HostFunctions<
  Schemas extends Record<string, v.GenericSchema>,
  Results extends Record<keyof Schemas, unknown>,
> = {
  readonly [Name in keyof Schemas]: (request: v.InferOutput<Schemas[Name]>) => Results[Name] | Promise<Results[Name]>;
};
