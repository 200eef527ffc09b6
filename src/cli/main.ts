import { isMainThread, workerData } from 'node:worker_threads';
import { generateJob } from './commands/generate';
import { rateJob, solveJob } from './commands/solve';
import { stepsJob } from './commands/steps';
import type { Assignment } from './jobs/job';
import { serve } from './jobs/thread';
import { runProgram } from './program';

// The threads of a batch run this same bundle.
if (isMainThread) runProgram();
else serve([solveJob, rateJob, stepsJob, generateJob], workerData as Assignment);
