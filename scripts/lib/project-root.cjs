// This one file is CommonJS, so that nothing which the QA kit loads needs `import.meta`. In a project that is not
// "type": "module", Playwright rewrites a linked checkout's modules as CommonJS, where `import.meta` is an error.
module.exports = require('node:path').join(__dirname, '..', '..')
