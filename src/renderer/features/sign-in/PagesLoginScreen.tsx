// Every `pages/*` route is loaded on demand. This one shows the resting screen, whose code is already there.
export { SignInScreen as default } from './SignInScreen'
