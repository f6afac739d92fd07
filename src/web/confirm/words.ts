export const WORDS = {
  spent: 'This link no longer works',
  spentWhy: 'Sign in to see your games and their times, or to ask for a new link.',
  signIn: 'Go to your account',

  password: 'Choose a new password',
  newPassword: 'New password',
  passwordHint: (least: number): string => `At least ${least} characters. Your other devices will be signed out.`,
  setPassword: 'Set it, and sign in',

  address: {
    title: 'Confirm your address',
    why: (name: string, email: string): string =>
      `This makes ${email} the address of the account ${name}. If that account is not yours, close this page. If you have another, sign in to it and open the link again.`,
    accept: 'Confirm it',
    done: 'Your address is confirmed',
    doneWhy: 'You can now be mailed notices, and a link for a forgotten password.',
  },
  unsubscribe: {
    title: 'Stop mail about your games',
    why: (name: string): string =>
      `${name} will be mailed no more turns, suggested times or news of tournaments. They still appear in the club.`,
    accept: 'Stop this mail',
    done: 'That mail is stopped',
    doneWhy: 'Your account’s page can turn it on again.',
  },

  hello: (name: string): string => `This link is for ${name}. Nothing changes until you answer.`,
  suggestion: 'Their suggestion',
  accept: 'Accept this time',
  counter: 'Or suggest another',
  suggest: 'Send my suggestion',
  agreed: 'It is agreed',
  agreedWhy: (when: string): string => `You play on ${when}. A calendar invitation is on its way to you both.`,
  sent: 'Your suggestion is sent',
  sentWhy: (name: string, when: string): string =>
    `${name} will be asked about ${when}, and you will be mailed their answer.`,
  toTournament: 'Go to the tournament',
} as const;
