import { MIN_PASSWORD_LENGTH } from '../../club/sizes.ts';
import { list } from '../../formats/words.ts';

export const WORDS = {
  welcome: 'Sign in or register',
  why: 'An account lets you play in tournaments, earn ratings, and find your games on any device.',
  signIn: 'Sign in',
  login: 'Name or mail address',
  password: 'Password',
  leavesGuest: (name: string): string =>
    `This browser plays as the guest ${name}. Register to keep that guest’s games: signing in leaves them behind.`,
  forgotten: 'Forgotten password',
  sendLink: 'Mail me a link',
  sent: 'If there is such an account, and its address is confirmed, a link is on its way. It works for an hour.',
  neverConfirmed: 'My address was never confirmed',
  confirmationSent: 'If there is such an account, a confirmation is on its way. Open it, and then ask for a link here.',
  noMail: 'This server sends no mail. Whoever runs it can give you a new password.',
  register: 'Register',
  closed: 'Registration is closed. You can still play as a guest.',
  name: 'Name',
  nameHint: 'Everyone sees it.',
  email: 'Mail address',
  emailHint: {
    needed: 'For agreeing times and resetting your password, once you have confirmed it. No other player sees it.',
    optional: 'Optional, since this server sends no mail.',
  },
  passwordHint: `At least ${MIN_PASSWORD_LENGTH} characters.`,
  keeps:
    'The games that you have played as a guest stay yours. Your private link stops working, and other devices must sign in.',

  title: 'Your account',
  yourPage: 'Your page',
  signOut: 'Sign out',
  profile: 'Name and time zone',
  zone: 'Time zone',
  deviceZone: (zone: string): string => `This device is in ${zone}.`,
  mailTurns: 'Mail me when it is my turn in a game by days',
  mailNotices: 'Mail me the notices of my tournaments',
  save: 'Save',
  saved: 'Saved.',
  secrets: 'Address and password',
  newPassword: 'New password',
  newPasswordHint: 'Leave it empty to keep the one you have. A new one signs out your other devices.',
  presentPassword: 'Present password',
  going: 'Leaving the club',
  goingWhy:
    'Deleting your account erases your name and address, and takes you out of your tournaments. You lose the games that you have in play, and those that have not begun are called off. Finished games stay, as those of “Former player”.',
  delete: 'Delete my account',
  deleteWhy: 'This cannot be undone.',
  organised: {
    gathering: (names: readonly string[]): string =>
      `What you organise and have not started is deleted, and its players are told: ${list(names, 'and')}.`,
    running: (names: readonly string[]): string =>
      `What you have started goes on with no organiser, and its players are told: ${list(names, 'and')}. Only an administrator can then close it or enter a result, so you may want to close it first.`,
  },
} as const;
