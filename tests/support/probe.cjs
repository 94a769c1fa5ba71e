// Loaded into the app under measurement with `--require`. Playwright would add its own start-up and an attached
// debugger to both sides of every ratio, which would make each look better than it is.
const { app } = require('electron')

/** Resolves in the page once an input is there and the frame that shows it has been drawn. */
const USABLE = `new Promise((resolve) => {
  const look = () => requestAnimationFrame(document.querySelector('input') ? () => setTimeout(resolve) : look)
  look()
})`

app.once('browser-window-created', (_event, { webContents }) => {
  webContents.on('dom-ready', async () => {
    await webContents.mainFrame.executeJavaScript(USABLE)
    process.send({ usable: true })
  })
  process.on('message', async ({ script, key }) => {
    if (key) for (const type of ['keyDown', 'char', 'keyUp']) webContents.sendInputEvent({ type, keyCode: key })
    const run = script ? webContents.mainFrame.executeJavaScript(script) : Promise.resolve()
    process.send(
      await run.then(
        (value) => ({ done: true, value }),
        (error) => ({ done: true, error: String(error) }),
      ),
    )
  })
})
