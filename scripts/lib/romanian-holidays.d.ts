import type { Plugin } from 'vite'

export function romanianHolidays(): Plugin
