// What a person sees of the LMS in a browser.
const escape = (text) => String(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
const frameSize = 'width="1000" height="700"';

export const page = (content) => ({
  headers: { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' },
  body: `<!doctype html><html lang="en"><title>LMS</title><link rel="icon" href="data:,"><body>${content}</body></html>`,
});

export function formPage(action, fields, framed = false) {
  const inputs = Object.entries(fields).map(
    ([name, value]) => `<input type="hidden" name="${name}" value="${escape(value)}">`,
  );
  return page(`${framed ? `<iframe name="tool" title="Tool" ${frameSize}></iframe>` : ''}
    <form method="post" action="${escape(action)}" target="${framed ? 'tool' : '_self'}">${inputs.join('')}</form>
    <script>document.forms[0].submit();</script>`);
}

export const registrationPage = (url) =>
  page(`<p role="status">Waiting for the tool</p>
    <script>
      addEventListener('message', ({ source, data }) => {
        if (source !== frames[0] || data?.subject !== 'org.imsglobal.lti.close') return;
        document.querySelector('p').textContent = 'Registered';
      });
    </script>
    <iframe name="tool" title="Tool" src="${escape(url)}" ${frameSize}></iframe>`);
