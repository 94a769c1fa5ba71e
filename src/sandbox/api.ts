import { Hono } from 'hono'
import { addressRoutes } from './accounts/addresses'
import { profileRoutes } from './accounts/profile'
import { recoveryRoutes } from './accounts/recovery'
import { registrationRoutes } from './accounts/registration'
import { signInRoutes } from './accounts/sign-in'
import { signedIn } from './accounts/tokens'
import { helpRoutes } from './help/routes'
import type { Env } from './http/wire'
import type { Origins } from './payments/checkout'
import { paymentRoutes } from './payments/routes'
import { certificateRoutes } from './requests/certificate'
import { filingRoutes } from './requests/filing'
import { threadRoutes } from './requests/threads'
import type { Store } from './store'
import { uploadRoutes } from './uploads'

/** Everything under `/api`. Whatever comes after `signedIn` needs a valid token. */
export function apiRoutes(store: Store, origins: Origins) {
  return new Hono<Env>()
    .route('/', signInRoutes(store))
    .route('/', recoveryRoutes(store))
    .route('/', registrationRoutes(store))
    .route('/', uploadRoutes(store))
    .route('/', helpRoutes(store))
    .use(signedIn(store))
    .route('/', profileRoutes(store))
    .route('/', addressRoutes(store))
    .route('/', filingRoutes(store))
    .route('/', certificateRoutes(store))
    .route('/', threadRoutes(store))
    .route('/', paymentRoutes(store, origins))
}
