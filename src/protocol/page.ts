import * as v from 'valibot';

/** What any page sends, beside its own messages, when its script fails. */
export const pageFaultSchema = v.object({ type: v.literal('fault'), details: v.string() });
export type PageFault = v.InferOutput<typeof pageFaultSchema>;
