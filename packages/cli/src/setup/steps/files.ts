import { sameAccount, type Login } from '@agent-board/core/model/account';
import { isOperator } from '@agent-board/core/model/operators';
import { DEFAULT_PATHS } from '@agent-board/core/settings/load';
import { listed } from '@agent-board/core/text/line';
import type { Checkout } from '../checkout.js';
import type { Facts } from '../facts.js';
import type { Step } from './step.js';

export function fileSteps({ starter }: Facts): Step[] {
  if (!starter?.missing.size) return [];
  const gates = starter.gates ? [`An agent's work must pass: ${listed(starter.gates.split('\n'))}`] : [];
  return [
    {
      says: ['Write the workflows and the settings:', ...starter.missing.keys(), ...gates].join('\n  '),
      take: ({ checkout }) => checkout.write(starter),
    },
  ];
}

export function botSteps(facts: Facts): Step[] {
  const { bot, settings } = facts;
  if (!bot || sameAccount(bot, settings.config.bot)) return [];
  return [
    {
      says: `Name ${bot} as the bot in ${DEFAULT_PATHS.config}`,
      take: ({ checkout }) => nameBot(checkout, facts, bot),
    },
  ];
}

export function nameBot(checkout: Checkout, { settings: { config } }: Facts, bot: Login): void {
  if (isOperator(bot, config) && !sameAccount(bot, config.bot)) {
    // The bot's comments could not be told from answers, and its pull requests are now the operator's own.
    checkout.set('operatorAnswers', false, 'It needs a bot that is not the operator.');
    checkout.set('selfApprove', true, 'Your review "/approve" approves your own pull request.');
  }
  checkout.set('bot', bot, 'The account that writes.');
}
