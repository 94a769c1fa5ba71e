import { Button } from '@fluentui/react-components'
import { useTranslation } from 'react-i18next'
import { useBatches } from '../../ui/batches'
import { Row } from '../../ui/layout'

/** More than any person owes. A company with a fleet can have thousands of bills. */
const BATCH = 50

/** The bills or lines to draw now, and the button that shows more of them. Totals must still count them all. */
export function useFirstLines<Line>(lines: readonly Line[]) {
  const { t } = useTranslation()
  const { shown, showMore } = useBatches(lines, BATCH)
  const moreButton = showMore && (
    <Row>
      <Button onClick={showMore}>{t('payments.showMore')}</Button>
      <span aria-live="polite">{t('payments.shownOf', { shown: shown.length, all: lines.length })}</span>
    </Row>
  )
  return { shown, moreButton }
}
