import type { Drills } from '../../learn/drill';
import type { Nonogram } from '../board';
import { TECHNIQUES } from '../techniques';
import { lineDrill, lineExample } from './line-drills';
import { judgeLine } from './line-judge';
import { trialDrill, trialExample } from './trial-drills';
import { judgeTrial } from './trial-judge';

function techniqueNamed(id: string) {
  const technique = TECHNIQUES.find((each) => each.id === id);
  if (!technique) throw new RangeError(`Nonograms have no technique "${id}".`);
  return technique;
}

export const nonogramDrills: Drills<Nonogram, number> = {
  drill(id, seed, shouldStop) {
    const technique = techniqueNamed(id);
    return 'lookAt' in technique ? trialDrill(technique, seed, shouldStop) : lineDrill(technique, seed, shouldStop);
  },
  example(id, shouldStop) {
    const technique = techniqueNamed(id);
    return 'lookAt' in technique ? trialExample(technique, shouldStop) : lineExample(technique, shouldStop);
  },
  judge(drill, answer, shouldStop) {
    const technique = techniqueNamed(drill.technique);
    return 'lookAt' in technique
      ? judgeTrial(drill, technique, answer, shouldStop)
      : judgeLine(drill, technique, answer);
  },
};
