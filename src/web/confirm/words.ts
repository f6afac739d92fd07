export const WORDS = {
  spent: 'This link no longer works',
  spentWhy: 'Sign in to see your games and their times, or to ask for a new link to reset your password.',
  signIn: 'Go to your account',

  password: 'Choose a new password',
  newPassword: 'New password',
  passwordHint: (least: number): string => `At least ${least} characters. Your other devices will be signed out.`,
  setPassword: 'Set it, and sign in',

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
