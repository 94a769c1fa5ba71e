// "Is this right?": a form asks once about its unlikely answers when it is submitted, and takes yes for an answer.
import { Button } from '@fluentui/react-components'
import { createContext, use, useEffect } from 'react'
import { useTranslation } from 'react-i18next'
import { create } from 'zustand'
import type { Doubt } from '../../../shared/values/doubts'
import { Modal } from '../Modal'

export interface UnlikelyAnswer {
  name: string
  label: string
  text: string
  doubt: Doubt
}

type Finder = () => UnlikelyAnswer | undefined

/** The fields on show in a form, each with the way to judge its answer. */
export const DoubtFinders = createContext<Map<string, Finder> | undefined>(undefined)

export function useDoubtFinder(name: string, find: Finder) {
  const finders = use(DoubtFinders)
  useEffect(() => {
    finders?.set(name, find)
    return () => void finders?.delete(name)
  })
}

/** It outlasts the form, so that going back and forth does not ask again. */
const useConfirmed = create<Record<string, true>>(() => ({}))
const keyOf = ({ name, text, doubt }: UnlikelyAnswer) => `${name} ${doubt} ${text}`

export const unconfirmedAnswers = (finders: Map<string, Finder>) =>
  [...finders.values()].flatMap((find) => find() ?? []).filter((answer) => !useConfirmed.getState()[keyOf(answer)])

interface Props {
  answers: UnlikelyAnswer[]
  onConfirm: () => void
  onCorrect: () => void
}

export function DoubtDialog({ answers, onConfirm, onCorrect }: Props) {
  const { t } = useTranslation()
  function confirm() {
    for (const answer of answers) useConfirmed.setState({ [keyOf(answer)]: true })
    onConfirm()
  }
  const actions = (
    <>
      <Button data-autofocus onClick={onCorrect}>
        {t('checks.correct')}
      </Button>
      <Button type="submit" appearance="primary" onClick={confirm}>
        {t('checks.confirm')}
      </Button>
    </>
  )
  return (
    <Modal alert title={t('checks.isRight')} actions={actions} onDismiss={onCorrect}>
      {answers.map(({ name, label, text, doubt }) => (
        <p key={name}>
          <strong>{text ? `${label}: ${text}` : label}</strong>
          <br />
          {t(`checks.unlikely.${doubt}`)}
        </p>
      ))}
    </Modal>
  )
}
