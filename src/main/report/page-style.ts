export const PAGE_STYLE = `
* { box-sizing: border-box; print-color-adjust: exact; }
body { max-width: 68rem; margin: 0 auto; padding: 2rem 1.25rem; color: #1b2533; background: #f3f5f8;
  font: 15px/1.45 system-ui, 'Segoe UI', sans-serif; }
h1 { margin: 0; font-size: 2rem; }
h2 { margin: 0; font-size: 1.25rem; }
p { margin: 0.25rem 0 1rem; color: #4a5668; }
section, dl > div { background: #fff; border: 1px solid #d9dfe8; border-radius: 8px; }
section { margin-top: 1rem; padding: 1.25rem; overflow-x: auto; }
dl { display: grid; grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr)); gap: 1rem; margin: 0; }
dl > div { padding: 1rem 1.25rem; }
dd { margin: 0; color: #4a5668; font-size: 0.85rem; }
dt + dd { color: #14437d; font-size: 2rem; font-weight: 700; }
.warning { padding: 0.75rem 1.25rem; border-left: 4px solid #d08700; background: #fff4dc; color: #1b2533; }
.nothing { margin: 0; font-style: italic; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.3rem 0.5rem; text-align: right; font-weight: 400; }
th:first-child { padding-left: 0; text-align: left; overflow-wrap: anywhere; min-width: 8rem; }
thead th { color: #4a5668; font-size: 0.8rem; vertical-align: bottom; }
tbody tr { border-top: 1px solid #e8ecf2; }
.bars th:first-child { width: 27%; }
.bars thead th:not(:first-child) { width: 6rem; }
.bar { min-width: 6rem; }
.bar div { display: flex; gap: 1px; }
.bar i { height: 1rem; min-width: 2px; }
.key { display: block; width: 2rem; height: 0.4rem; margin: 0 0 0.25rem auto; }
.hours { font-size: 0.8rem; table-layout: fixed; min-width: 56rem; }
.hours th:first-child { width: 8rem; }
.hours .total { width: 4rem; }
.hours td, .hours th:not(:first-child) { padding: 0.2rem 1px; text-align: center; }
.hours td[style] { background: color-mix(in srgb, #74a9e8 var(--heat), #fff); }
.columns > * { vertical-align: bottom; }
.columns i { display: block; border-radius: 3px 3px 0 0; }
.total { font-weight: 700; }
.zero { color: #6b7686; }
.blue { background: #1f5fad; } .green { background: #2b7d4f; } .teal { background: #62b8a5; }
.purple { background: #7a4fa3; }
.amber { background: #e5a023; } .red { background: #b93232; } .grey { background: #9aa5b4; }
@media print {
  body { padding: 0; background: none; zoom: 0.7; }
  section { overflow: visible; break-inside: avoid; }
}`
