// A comment's Markdown as a page that looks like GitHub's conversation.
import MarkdownIt from 'markdown-it';

const STYLE = `
body { margin: 0; font: 14px/1.5 'Noto Sans', Helvetica, Arial, sans-serif; color: #1f2328; }
article { width: 812px; border: 1px solid #d1d9e0; background: white; overflow-wrap: break-word; }
header { padding: 8px 16px; border-bottom: 1px solid #d1d9e0; background: #f6f8fa; color: #59636e; }
header b { color: #1f2328; }
main { padding: 16px 16px 0; }
p, pre, ul, ol, details { margin: 0 0 16px; }
h4 { margin: 24px 0 16px; }
a { color: #0969da; }
sub { font-size: 75%; line-height: 0; }
code { padding: 0.2em 0.4em; border-radius: 6px; background: #818b981f; font: 85% 'Liberation Mono', monospace; }
pre { padding: 16px; border-radius: 6px; background: #f6f8fa; overflow: auto; line-height: 1.3; }
pre code { padding: 0; background: none; }
del, ins { text-decoration: none; }
del { color: #82071e; background: #ffebe9; }
ins { color: #116329; background: #dafbe1; }
`;

/** Not every machine has a font for emoji. */
const CROSS = '<b style="color: #d1242f">✖</b>';

const markdown = new MarkdownIt({
  html: true,
  highlight: (text, language) =>
    language === 'diff'
      ? markdown.utils
          .escapeHtml(text)
          .replace(/^-.*/gm, '<del>$&</del>')
          .replace(/^\+.*/gm, '<ins>$&</ins>')
      : '',
});

export const commentPage = (body) => `<!doctype html><meta charset="utf-8"><style>${STYLE}</style>
<article><header><b>github-actions</b> commented</header><main>${markdown.render(body).replace('❌', CROSS)}</main></article>`;
