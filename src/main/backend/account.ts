import { z } from 'zod'
import type { Profile } from '../../shared/contract/account'
import { mapResult } from '../../shared/result'
import { phoneParts } from '../../shared/values'
import type { Api } from './api'
import { wireUser } from './user'
import { successOnly } from './wire'

export async function readCitizen(api: Api) {
  return mapResult(await api.get('/api/cetatean/find-details', z.object({ user: wireUser })), ({ user }) => user)
}

export function updateProfile(api: Api, profile: Profile) {
  const json = {
    nume: profile.surname,
    prenume: profile.firstName,
    email: profile.email,
    telefon: profile.phone,
    phone: phoneParts(profile.phone),
    ci_serie: profile.idCardSeries,
    ci_numar: profile.idCardNumber,
    f_nume: profile.companyName,
    f_reg_com: profile.tradeRegister,
  }
  return api.commit('/api/cetatean/profile-update', json, successOnly)
}

export const changePassword = (api: Api, password: string) =>
  api.commit('/api/cetatean/password', { password, password_confirmation: password }, successOnly)
