import { z } from 'zod'
import { configSchema } from './schema'

/** The config as an editor should check it. A test keeps resources/terminal.schema.json equal to this. */
export const configJsonSchema = () => ({
  title: 'The config of a dgitl-kiosk terminal',
  ...z.toJSONSchema(configSchema, {
    io: 'input',
    target: 'draft-7',
    override({ path, jsonSchema }) {
      // Its default is the name of whichever machine reads it.
      if (path.join('.') === 'properties.name') delete jsonSchema.default
    },
  }),
  // Not JSON Schema's own, but read by the editors that are built on VS Code's JSON support.
  allowComments: true,
  allowTrailingCommas: true,
})
