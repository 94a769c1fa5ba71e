// Payments with no debt on record. Every path and field here is assumed, so the paths come from the config.
import { z } from 'zod'
import type { FeeKind, FineRecord, FineReport, WhatToPay } from '../../shared/contract/payments'
import { leiFromBani } from '../../shared/money'
import type { Api } from './api'
import type { ChargeRequest } from './charges'
import { wireHistory } from './payment-history'
import { baniOrNull, flag, id, list, text } from './wire'

export interface AssumedPaths {
  listPath: string
  queryPath: string
  linkPath: string
  savedCardPath: string
}

export type Fine = Extract<WhatToPay, { kind: 'fine' }>
export type Fee = Extract<WhatToPay, { kind: 'fee' }>

const positiveOrNull = baniOrNull.transform((amountBani) => (amountBani !== null && amountBani > 0 ? amountBani : null))
const wireId = (kindId: string) => (/^[1-9]\d{0,14}$/.test(kindId) ? Number(kindId) : kindId)

const query = <Data>(api: Api, { queryPath }: AssumedPaths, json: unknown, data: z.ZodType<Data>) =>
  api.call({ method: 'POST', path: queryPath, json, effect: 'read' }, data)

export const fetchFineKinds = (api: Api, { listPath }: AssumedPaths) =>
  api.get(listPath, list(z.object({ id, name: text })))

const wireFineRecord = z
  .object({
    found: flag,
    paid: flag,
    amenda: z.object({ tip_id: text, emitent: text, data: text, suma: positiveOrNull }).optional().catch(undefined),
  })
  .transform(({ found, paid, amenda }): FineRecord => ({
    status: paid ? 'paid' : found ? 'unpaid' : 'not-found',
    kindId: amenda?.tip_id ?? '',
    issuer: amenda?.emitent ?? '',
    date: amenda?.data ?? '',
    amountBani: amenda?.suma ?? null,
  }))

export const findFine = (api: Api, paths: AssumedPaths, { series, number }: FineReport) =>
  query(api, paths, { serie: series, numar: number }, wireFineRecord)

export const fineRequest = ({ linkPath, savedCardPath }: AssumedPaths, fine: Fine): ChargeRequest => ({
  linkPath,
  savedCardPath,
  body: {
    tip_id: wireId(fine.kindId),
    serie: fine.series,
    numar: fine.number,
    emitent: fine.issuer,
    data: fine.date,
    suma: leiFromBani(fine.amountBani),
  },
})

const wireFeeKind = z
  .object({ id, name: text, suma: positiveOrNull })
  .transform((kind): FeeKind => ({ id: kind.id, name: kind.name, fixedBani: kind.suma }))

export const fetchFeeKinds = (api: Api, { listPath }: AssumedPaths) => api.get(listPath, list(wireFeeKind))

/**
 * The call fails if its answer is not a list. If that were read as "no payments", an old payment in the next answer
 * would be mistaken for a new one.
 */
export const fetchFeesPaid = (api: Api, paths: AssumedPaths, kindId: string) =>
  query(api, paths, { tip_id: wireId(kindId) }, wireHistory)

export const feeRequest = ({ linkPath, savedCardPath }: AssumedPaths, fee: Fee): ChargeRequest => ({
  linkPath,
  savedCardPath,
  body: { tip_id: wireId(fee.kindId), suma: leiFromBani(fee.amountBani), detalii: fee.details },
})
