import { Button } from '@fluentui/react-components'
import { ChevronLeftRegular, ChevronRightRegular, ZoomInRegular, ZoomOutRegular } from '@fluentui/react-icons'
import { useState, type CSSProperties, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Row } from '../../ui/layout'
import { ScrollArea } from '../../ui/ScrollArea'
import styles from './documents.module.css'

const ZOOMS = [0.5, 0.75, 1, 1.5, 2, 3]

/** One page at a time, with buttons to turn and to zoom: a kiosk has no pinch and no wheel. */
export function Sheets({ pages, children }: { pages: number; children: (page: number) => ReactNode }) {
  const { t } = useTranslation()
  const [page, setPage] = useState(1)
  const [zoom, setZoom] = useState(1)
  const smaller = ZOOMS.findLast((step) => step < zoom)
  const larger = ZOOMS.find((step) => step > zoom)
  const sizing: CSSProperties & { '--zoom': number } = { '--zoom': zoom }

  return (
    <>
      <Row className={styles.tools}>
        {pages > 1 && (
          <Row>
            <Button
              icon={<ChevronLeftRegular />}
              aria-label={t('documents.viewer.previous')}
              disabledFocusable={page === 1}
              onClick={() => setPage(page - 1)}
            />
            <strong role="status">{t('documents.viewer.page', { page, pages })}</strong>
            <Button
              icon={<ChevronRightRegular />}
              aria-label={t('documents.viewer.next')}
              disabledFocusable={page === pages}
              onClick={() => setPage(page + 1)}
            />
          </Row>
        )}
        <Row>
          <Button icon={<ZoomOutRegular />} disabledFocusable={!smaller} onClick={() => setZoom(smaller ?? zoom)}>
            {t('documents.viewer.zoomOut')}
          </Button>
          <Button icon={<ZoomInRegular />} disabledFocusable={!larger} onClick={() => setZoom(larger ?? zoom)}>
            {t('documents.viewer.zoomIn')}
          </Button>
        </Row>
      </Row>
      <div key={page} className={styles.backdrop}>
        <ScrollArea steady sideways>
          <div className={styles.sheet} style={sizing} role="document" aria-label={t('documents.viewer.content')}>
            {children(page)}
          </div>
        </ScrollArea>
      </div>
    </>
  )
}
