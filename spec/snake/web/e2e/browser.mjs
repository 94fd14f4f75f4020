// usage: node browser.mjs ADDRESS OPTIONS VISIT
// Opens an address in Debian's Chromium, in a context with the given options (JSON). VISIT is the source of a function
// of the page. Prints, as JSON, what it returns, with every request that was made and all that the page logged.
import { chromium } from 'playwright-core';

const [address, options, visit] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath: '/usr/bin/chromium' });
try {
  const page = await browser.newPage(JSON.parse(options));
  const [requests, logged] = [[], []];
  page.on('request', (request) => requests.push(request.url()));
  page.on('console', (message) => logged.push(message.text()));
  page.on('pageerror', (error) => logged.push(String(error)));
  await page.goto(address);
  const seen = await new Function(`return ${visit}`)()(page);
  console.log(JSON.stringify({ seen, requests, logged }));
} finally {
  await browser.close();
}
