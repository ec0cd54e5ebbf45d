import { AGENT, chapter, confirm, OPERATOR, tell, type Stage } from './stage.js';

export async function pollStory(stage: Stage): Promise<void> {
  const { repo } = stage;
  const poll = (): Promise<unknown> =>
    stage.inRun('poll.yml', (run) => stage.step(run, 'poll', { apply: true }, { shown: /^acme\/app#/ }));

  chapter('1. An agent has opened three pull requests, and the poll runs');
  const ready = repo
    .pullRequest({ author: AGENT, title: 'Add a search box' })
    .check('tests')
    .approve(OPERATOR);
  const fixable = repo.pullRequest({ author: AGENT, title: 'Parse dates' });
  fixable.check('tests', 'failure', { failedStep: 'npm test', log: 'expected 29 February, got 1 March' });
  const hopeless = repo
    .pullRequest({ author: AGENT, title: 'Upgrade the database' })
    .check('tests', 'failure');
  tell('#1 is green, and you approved it. The tests of #2 and #3 fail.');
  await poll();
  const [fixing, failing] = repo.dispatches;
  confirm(ready.merged, '#1 is merged.');
  confirm(
    failing !== undefined && fixing?.inputs.task?.includes('expected 29 February') === true,
    "#2 and #3 went back to the agent, with the failed step's log in the task.",
  );

  chapter('2. The agent has had its turn, and the poll runs again');
  fixable.push({ message: 'Handle leap years' }).check('tests').approve(OPERATOR);
  fixing?.run.finish();
  failing?.run.finish('failure');
  tell('It fixed #2, and you approved the new head. On #3 it gave up.');
  await poll();
  confirm(fixable.merged, '#2 is merged.');
  confirm(
    hopeless.hasLabel('needs-human') && hopeless.comments.at(-1)?.body.includes(`@${OPERATOR}`) === true,
    '#3 is labelled needs-human, with a comment that says why and mentions you. It costs nothing more.',
  );
}
