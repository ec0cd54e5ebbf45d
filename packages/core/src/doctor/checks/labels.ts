import { NEEDS_HUMAN, NEEDS_OPERATOR_APPROVAL } from '../../model/label.js';
import type { DoctorFacts } from './facts.js';
import { eachOf, ok, untold, warn, type Finding } from './finding.js';

export function checkLabels({ followed }: DoctorFacts): Finding[] {
  return eachOf(followed, ({ setup }) => {
    if (!setup.known) return [untold(`which labels exist: ${setup.cause}`)];
    const { missingLabels } = setup.value;
    if (missingLabels.length === 0) return [ok(`${NEEDS_HUMAN} and ${NEEDS_OPERATOR_APPROVAL} exist.`)];
    return missingLabels.map(missing);
  });
}

function missing(label: string): Finding {
  const loss =
    label === NEEDS_HUMAN
      ? 'nobody can hold a pull request with it until the first stop creates it'
      : "nobody can reserve a pull request for the operator's approval";
  return warn(`There is no label ${label}, so ${loss}.`, `gh label create ${label} --repo OWNER/REPO`);
}
