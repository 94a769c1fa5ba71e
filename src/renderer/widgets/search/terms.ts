// Turns a sentence into search terms, so that "mașinile", "masina", "mașnia" and "car" all become the same term.
import { stemmer as stemEnglish } from '@orama/stemmers/english'
import { stemmer as stemRomanian } from '@orama/stemmers/romanian'
import MiniSearch, { type SearchOptions } from 'minisearch'
import { foldForSearch } from '../../../shared/text'
import { isLikelyTypo, swapsOf } from './typos'
import { FILLER_WORDS, MEANINGS } from './vocabulary'

const LONGEST_PHRASE_WORDS = 4
const SHORTEST_STEM = 3
const SHORTEST_WORD_WITH_TWO_STEMS = 6
const SHORTEST_GUESSED_WORD = 4
const SHORTEST_WORD_WITH_TWO_TYPOS = 7
const MAX_GUESSES = 3
/** Snowball leaves this Romanian plural on, as in "terenuri" and "blocurile". */
const PLURAL_IN_URI = /(?<=.{3})uri(le|lor)?$/

const wordsOf = (text: string) => foldForSearch(text).match(/[\p{L}\d]+/gu) ?? []

const fillers = new Set(wordsOf(FILLER_WORDS))

/** As in "am vâ": too little has been typed to tell the person that nothing was found. */
export const saysNothingYet = (typed: string) =>
  wordsOf(typed).every((word) => word.length < SHORTEST_STEM || fillers.has(word))

/** Words are stemmed without their diacritics, since that is how most people type them. */
function stemsOf(word: string) {
  const stems = [stemRomanian(word.replace(PLURAL_IN_URI, '')), stemEnglish(word)]
  return stems.map((stem) => (stem.length < SHORTEST_STEM ? word : stem))
}

/** The keys to look words up by, the surest first: as they stand, by their Romanian stems, by their English stems. */
function keysOf(words: string[]) {
  const stems = words.map(stemsOf)
  return [words.join(' '), `ro:${stems.map(([ro]) => ro).join(' ')}`, `en:${stems.map(([, en]) => en).join(' ')}`]
}

/** Snowball cuts "clădire" to "clad" but "clădiri" only to "cladir", so a word is also learnt with just its last vowel off. */
const longStemKeysOf = ([word = '', ...others]: string[]) =>
  others.length === 0 && word.length >= SHORTEST_WORD_WITH_TWO_STEMS ? [`ro:${word.replace(/[ae]$/, '')}`] : []

/** Knows the vocabulary, and the other words of the texts that are searched. */
export class Lexicon {
  private readonly termsByKey = new Map<string, string[]>()
  private readonly spellings = new MiniSearch<{ id: string }>({ fields: ['id'] })

  constructor(texts: string[]) {
    for (const meaning of MEANINGS) {
      const phrases = meaning.split(',').map(wordsOf)
      const term = phrases[0]?.join('-') ?? ''
      for (const phrase of phrases) this.learn(phrase, term)
    }
    for (const word of new Set(texts.flatMap(wordsOf))) {
      if (!fillers.has(word)) this.learn([word], ...(this.lookUp([word]) ?? [word]))
    }
  }

  /** Words that it does not know are left out. */
  termsOf(text: string): string[] {
    return this.read(wordsOf(text))
  }

  /** The same for what a person typed, which may have typos and may stop in the middle of a word. */
  termsOfTyped(text: string): { sure: string[]; guessed: string[] } {
    const words = wordsOf(text)
    const guesses = words.map((word, at) => this.guessesFor(word, at === words.length - 1).slice(0, MAX_GUESSES))
    const likeliest = words.flatMap((word, at) => wordsOf(guesses[at]?.[0] ?? word))
    const others = guesses.flatMap((some) => some.slice(1)).flatMap((guess) => this.termsOf(guess))
    const terms = new Set([...this.read(likeliest), ...others])
    const asTyped = new Set(this.read(words))
    return { sure: [...terms.intersection(asTyped)], guessed: [...terms.difference(asTyped)] }
  }

  private learn(words: string[], ...terms: string[]) {
    for (const key of [...keysOf(words), ...longStemKeysOf(words)])
      this.termsByKey.set(key, [...new Set([...(this.termsByKey.get(key) ?? []), ...terms])])
    for (const id of words) if (!this.spellings.has(id)) this.spellings.add({ id })
  }

  private lookUp(words: string[]) {
    return keysOf(words)
      .map((key) => this.termsByKey.get(key))
      .find(Boolean)
  }

  /** At each word the longest phrase wins: "nu mai am" means sold, though each of its words means nothing. */
  private read(words: string[]): string[] {
    const terms = new Set<string>()
    for (let at = 0; at < words.length; at++) {
      for (let length = Math.min(LONGEST_PHRASE_WORDS, words.length - at); length > 0; length--) {
        const isFiller = length === 1 && fillers.has(words[at] ?? '')
        const found = isFiller ? undefined : this.lookUp(words.slice(at, at + length))
        if (!found) continue
        for (const term of found) terms.add(term)
        at += length - 1
        break
      }
    }
    return [...terms]
  }

  private readonly knows = (word: string) =>
    fillers.has(word) || this.spellings.has(word) || this.lookUp([word]) !== undefined

  /** What an unknown word may stand for. Each way to guess is tried only if the likelier ones gave nothing. */
  private guessesFor(word: string, mayBeUnfinished: boolean): string[] {
    if (this.knows(word) || word.length < SHORTEST_STEM || /\d/.test(word)) return []
    const ways = [
      () => (mayBeUnfinished ? this.spelledLike(word, { prefix: true }) : []),
      () => this.oneTypoFrom(word),
      () => this.withMissedSpace(word),
      () => this.twoTyposFrom(word),
      // People shorten words anywhere in a sentence, as in "certif auto".
      () => (word.length < SHORTEST_GUESSED_WORD ? [] : this.spelledLike(word, { prefix: true })),
    ]
    for (const way of ways) {
      const guesses = way()
      if (guesses.length > 0) return guesses
    }
    return []
  }

  private spelledLike(word: string, options: SearchOptions) {
    return this.spellings.search(word, options).flatMap(({ terms }) => terms)
  }

  private oneTypoFrom(word: string) {
    if (word.length < SHORTEST_GUESSED_WORD) return []
    const near = this.spelledLike(word, { fuzzy: 1 }).filter((known) => isLikelyTypo(word, known))
    return [...swapsOf(word).filter((swap) => this.lookUp([swap]) ?? this.spellings.has(swap)), ...near]
  }

  /** Also a typo in a word whose ending differs from the vocabulary's. */
  private twoTyposFrom(word: string) {
    if (word.length < SHORTEST_WORD_WITH_TWO_TYPOS) return []
    const near = this.spelledLike(word, { fuzzy: 2 }).filter((known) => known[0] === word[0])
    return near.length > 0 ? near : this.oneTypoFrom(stemRomanian(word))
  }

  private withMissedSpace(word: string) {
    return Array.from(word, (_letter, at) => [word.slice(0, at), word.slice(at)])
      .filter((halves) => halves.every(this.knows) && halves.some((half) => half.length >= SHORTEST_GUESSED_WORD))
      .map((halves) => halves.join(' '))
  }
}
