// The pages round the lessons' text.
import { type Article, escapeHtml, renderLesson, toSite } from "./markdown.ts";
import type { Edition } from "./source.ts";

function documentOf(language: string, site: string, title: string, head: string, body: string): string {
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Shading Playground</title>
<link rel="icon" href="${site}icon.svg">
<link rel="stylesheet" href="${site}lesson.css">
<script type="module" src="${site}lesson.js"></script>
${head}
</head>
<body>
${body}
</body>
</html>
`;
}

function languageLinks(editions: Edition[], hrefOf: (language: string) => string, current?: Edition): string {
  const links = editions.map((edition) => {
    const { language, words } = edition;
    const state = edition === current ? ' aria-current="page"' : "";
    return `<a href="${hrefOf(language)}" lang="${language}" hreflang="${language}"${state}>${words.language}</a>`;
  });
  return `<nav class="languages" aria-label="${(current ?? editions[0]).words.languages}">${links.join("\n")}</nav>`;
}

function lessonBody({ words }: Edition, articles: Article[], index: number): string {
  const { lesson, title, summary, body, slides } = articles[index];
  const neighbour = (rel: string, word: string, article?: Article) =>
    article ? `<a rel="${rel}" href="${article.lesson.slug}.html"><small>${word}</small>${article.title}</a>` : "";
  const presentation = escapeHtml(["present=1", ...slides].join("&"));
  return `<p class="kicker">${words.lesson.replace("#", String(lesson.number))}
<a class="present" href="${toSite}index.html#${presentation}">${words.present}</a></p>
<h1>${title}</h1>
<p class="summary">${summary}</p>
<noscript><p class="notice">${words.noScript}</p></noscript>
${body}
<div class="neighbours">${neighbour("prev", words.previous, articles[index - 1])}${neighbour("next", words.next, articles[index + 1])}</div>`;
}

function indexBody({ words }: Edition, articles: Article[]): string {
  const items = articles.map(
    ({ lesson, title, summary }) =>
      `<li><a href="${lesson.slug}.html"><b>${lesson.number}</b><h2>${title}</h2><p>${summary}</p></a></li>`,
  );
  return `<h1>${words.lessons}</h1>\n<p class="summary">${words.introduction}</p>\n<ol class="contents">\n${items.join("\n")}\n</ol>`;
}

/** Every page, by its path under dist/lessons. */
export function renderPages(editions: Edition[]): Map<string, string> {
  const pages = new Map<string, string>();
  for (const edition of editions) {
    const { language, words, lessons } = edition;
    const add = (name: string, title: string, head: string, main: string, source: string) => {
      const body = `<header>
<a class="home" href="${toSite}index.html#lang=${language}"><img src="${toSite}icon.svg" alt="" width="24" height="24">Shading Playground</a>
<a href="index.html">${words.lessons}</a>
${languageLinks(editions, (other) => `../${other}/${name}`, edition)}
</header>
<main>
${main}
</main>
<footer>${words.notice.replace("#", `<code>assets/lessons/${source}</code>`)}</footer>`;
      pages.set(`${language}/${name}`, documentOf(language, toSite, title, head, body));
    };

    const articles = lessons.map((lesson) => renderLesson(lesson, edition));
    const element = `<script type="module" src="${toSite}shading-playground.js"></script>`;
    for (const [index, { lesson, title }] of articles.entries()) {
      add(`${lesson.slug}.html`, title, element, lessonBody(edition, articles, index), lesson.file);
    }
    add("index.html", words.lessons, "", indexBody(edition, articles), `${language}/`);
  }

  // With scripts, this page leads on to the reader's language.
  const { language, words } = editions[0];
  const choice = `<main><h1>${words.lessons}</h1>${languageLinks(editions, (other) => `${other}/index.html`)}</main>`;
  return pages.set("index.html", documentOf(language, "../", words.lessons, "", choice));
}
