import MiniSearch from 'minisearch'
import { Lexicon } from './terms'
import { VAGUE_WORDS } from './vocabulary'

/** What a word is worth, by where it stands in an entry. */
const WORTH = { keywords: 6, title: 3, text: 1 }
const VAGUE_WORD_SHARE = 0.4
const GUESSED_WORD_SHARE = 0.7
/** A term is written as many times as it is worth, and these settings make its score grow almost in step. */
const BM25 = { k: 20, b: 0.1, d: 0 }
const MAX_RESULTS = 6
/** A result that scores less than this share of the best one is only noise. */
const LEAST_SHARE_OF_BEST = 0.2

export interface Entry<Target> {
  target: Target
  keywords: string
  title: string
  text: string
  /** Above 1 for what many people come for, which then wins a tie. */
  boost: number
}

/** Returns the search: from what was typed to the best targets, best first. */
export function createFinder<Target>(entries: Entry<Target>[]): (query: string) => Target[] {
  const lexicon = new Lexicon(entries.flatMap(({ keywords, title, text }) => [keywords, title, text]))
  const vague = new Set(lexicon.termsOf(VAGUE_WORDS))

  function weightedTerms(entry: Entry<Target>) {
    const worthOf = new Map<string, number>()
    for (const part of ['text', 'title', 'keywords'] as const) {
      for (const term of lexicon.termsOf(entry[part])) worthOf.set(term, WORTH[part])
    }
    return [...worthOf].flatMap(([term, worth]) => Array<string>(worth).fill(term)).join(' ')
  }

  const index = new MiniSearch({
    fields: ['terms'],
    tokenize: (terms) => terms.split(' '),
    searchOptions: {
      bm25: BM25,
      boostDocument: (id: number) => entries[id]?.boost ?? 1,
    },
  })
  index.addAll(entries.map((entry, id) => ({ id, terms: weightedTerms(entry) })))

  return (query) => {
    const { sure, guessed } = lexicon.termsOfTyped(query)
    const boostTerm = (term: string) =>
      (vague.has(term) ? VAGUE_WORD_SHARE : 1) * (guessed.includes(term) ? GUESSED_WORD_SHARE : 1)
    const hits = index.search([...sure, ...guessed].join(' '), { boostTerm })
    const leastScore = LEAST_SHARE_OF_BEST * (hits[0]?.score ?? 0)
    return hits
      .filter(({ score }) => score >= leastScore)
      .slice(0, MAX_RESULTS)
      .flatMap(({ id }: { id: number }) => entries[id]?.target ?? [])
  }
}
