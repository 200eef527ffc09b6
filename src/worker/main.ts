import { createBirpc } from 'birpc';
import { jobs } from './jobs';
import { port } from './port';

createBirpc(jobs, port);
