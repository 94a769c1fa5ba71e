import { Button } from '@fluentui/react-components'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { VoiceSetting } from '../../../shared/voice-settings'
import { usePlatform } from '../../platform/provider'
import { Row, Stack } from '../../ui/layout'
import { Modal } from '../../ui/Modal'
import { choose } from '../slow-taps'
import { nameOf } from '../speech/names'
import { useVoiceSettings } from '../speech/voice'
import { adjust, ask, chooseOutput, levelOf, useGuidance, type Asking } from './state'
import { stopGuidance, useGuidanceSwitch } from './switch'

const close = () => ask(undefined)

/** Headphones do not show whether the person will use the screen or the keypad, so both are taught. */
function Welcome() {
  const { t } = useTranslation()
  const startedBy = useGuidanceSwitch((state) => state.startedBy)
  return (
    <>
      {startedBy !== 'keys' && <p>{t('access.guidance.byTouch.move')}</p>}
      {startedBy !== 'touch' && <p>{t('access.guidance.byKeys.move')}</p>}
    </>
  )
}

function StopButton() {
  const { t } = useTranslation()
  return <Button onClick={stopGuidance}>{t('access.guidance.stop')}</Button>
}

function OutputQuestion({ wasUnplugged }: { wasUnplugged?: boolean }) {
  const { t } = useTranslation()
  const { endVisit } = usePlatform()
  const actions = (
    <>
      {!wasUnplugged && (
        <Button onClick={() => chooseOutput('headphones')}>{t('access.guidance.output.headphones')}</Button>
      )}
      <Button onClick={() => chooseOutput('loudspeaker')}>{t('access.guidance.output.loudspeaker')}</Button>
      {wasUnplugged && <Button onClick={endVisit}>{t('access.guidance.output.leave')}</Button>}
      <StopButton />
    </>
  )
  const title = t(wasUnplugged ? 'access.guidance.output.unplugged' : 'access.guidance.title')
  return (
    <Modal urgent size="medium" title={title} actions={actions} onDismiss={stopGuidance}>
      {!wasUnplugged && <Welcome />}
      <p data-impersonal>{t('access.guidance.output.question')}</p>
    </Modal>
  )
}

function DarkenQuestion() {
  const { t } = useTranslation()
  const wasPluggedIn = useGuidanceSwitch(({ hasHeadphones }) => hasHeadphones)
  const answer = (isDark: boolean) => useGuidance.setState({ isDark, asking: undefined })
  const actions = (
    <>
      <Button onClick={() => answer(true)}>{t('access.guidance.darken')}</Button>
      <Button onClick={() => answer(false)}>{t('access.guidance.keepLit')}</Button>
    </>
  )
  const title = t(wasPluggedIn ? 'access.guidance.title' : 'access.guidance.darkenTitle')
  return (
    <Modal urgent size="medium" title={title} actions={actions} onDismiss={() => answer(false)}>
      {wasPluggedIn && <Welcome />}
      <p>{t('access.guidance.darkenQuestion')}</p>
    </Modal>
  )
}

function Adjuster({ setting, more, less }: { setting: VoiceSetting; more: string; less: string }) {
  const { t } = useTranslation()
  const value = useVoiceSettings((settings) => settings[setting])
  const level = `voice-${setting}`
  return (
    <Row>
      <Button aria-describedby={level} onClick={() => adjust(setting, 1)}>
        {more}
      </Button>
      <Button aria-describedby={level} onClick={() => adjust(setting, -1)}>
        {less}
      </Button>
      <span id={level}>{t(`access.guidance.${setting}`, levelOf(setting, value))}</span>
    </Row>
  )
}

function Menu() {
  const { t } = useTranslation()
  const isDark = useGuidance((state) => state.isDark)
  const actions = <Button onClick={close}>{t('access.guidance.back')}</Button>
  return (
    <Modal urgent size="medium" title={t('access.guidance.menu')} actions={actions} onDismiss={close}>
      <Row>
        {(['repeat', 'spell', 'top'] as const).map((afterMenu) => (
          <Button key={afterMenu} onClick={() => useGuidance.setState({ afterMenu, asking: undefined })}>
            {t(`access.guidance.${afterMenu}`)}
          </Button>
        ))}
        <Button onClick={() => ask({ kind: 'help' })}>{t('access.guidance.help')}</Button>
      </Row>
      <Adjuster setting="volumePercent" more={t('access.guidance.louder')} less={t('access.guidance.quieter')} />
      <Adjuster setting="wordsPerMinute" more={t('access.guidance.faster')} less={t('access.guidance.slower')} />
      <Row>
        <Button onClick={() => useGuidance.setState({ isDark: !isDark })}>
          {t(isDark ? 'access.guidance.lighten' : 'access.guidance.darken')}
        </Button>
        <StopButton />
      </Row>
    </Modal>
  )
}

function Help() {
  const { t } = useTranslation()
  const way = useGuidance(({ usesKeys }) => (usesKeys ? 'byKeys' : 'byTouch'))
  const actions = <Button onClick={close}>{t('access.guidance.back')}</Button>
  return (
    <Modal urgent size="medium" title={t('access.guidance.help')} actions={actions} onDismiss={close}>
      <p>{t(`access.guidance.${way}.move`)}</p>
      <p>{t(`access.guidance.${way}.help`)}</p>
    </Modal>
  )
}

/** A drop-down list's own rows answer to a finger and to the arrows by themselves, so they are offered as buttons. */
function Options({ list }: { list: HTMLSelectElement }) {
  const { t } = useTranslation()
  // Behind this dialog the list is hidden, and has no name.
  const [title] = useState(() => nameOf(list))
  function pick(option: HTMLOptionElement) {
    choose(option)
    close()
  }
  return (
    <Modal title={title} actions={<Button onClick={close}>{t('access.guidance.back')}</Button>} onDismiss={close}>
      <Stack>
        {[...list.options].map((option) => (
          <Button
            key={option.value}
            aria-pressed={option.selected}
            disabled={option.disabled}
            onClick={() => pick(option)}
          >
            {option.text}
          </Button>
        ))}
      </Stack>
    </Modal>
  )
}

/** They are real dialogs, so they are heard as any other is, and someone who sees can tell what is going on. */
export function Dialogs({ asking }: { asking: Asking }) {
  switch (asking.kind) {
    case 'output':
      return <OutputQuestion key={String(asking.wasUnplugged)} wasUnplugged={asking.wasUnplugged} />
    case 'darken':
      return <DarkenQuestion />
    case 'menu':
      return <Menu />
    case 'help':
      return <Help />
    case 'options':
      return <Options list={asking.list} />
  }
}
