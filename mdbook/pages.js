// What the generated pages need beyond mdBook's own scripts.
"use strict";

// Text that was kept out of the search index becomes ordinary text.
for (const script of document.querySelectorAll('main script[type="text/plain"]')) {
  script.replaceWith(script.textContent);
}

function linkOpcodes(code) {
  const pieces = code.textContent.split(/(?<=^[ \dL:-]* )([A-Z][A-Z_\d]{2,})(?= |$)/m);
  const link = (name) =>
    Object.assign(document.createElement("a"), {
      href: `${path_to_root}opcodes.html#${name}`,
      textContent: name,
    });
  code.replaceChildren(...pieces.map((piece, index) => (index % 2 ? link(piece) : piece)));
}

// A page of cases holds hundreds of listings, so each is coloured as it comes near.
const colourer = new IntersectionObserver(
  (entries) => {
    for (const { target: code } of entries.filter((entry) => entry.isIntersecting)) {
      colourer.unobserve(code);
      const { language } = code.dataset;
      if (language === "bytecode") {
        linkOpcodes(code);
      } else if (hljs.getLanguage(language)) {
        code.innerHTML = hljs.highlight(language, code.textContent, true).value;
      }
    }
  },
  { rootMargin: "1000px" },
);
document.querySelectorAll("code[data-language]").forEach((code) => colourer.observe(code));

// mdBook's search knows only a symbol's Map, ranks it low, and ignores one such as `at`. So the
// symbols of exactly the name that is sought are put first, with links to their own rows.
let symbols;

function symbolsNamed(name) {
  if (!symbols) {
    const { doc_urls, index } = window.search;
    symbols = new Map();
    for (const { id, body } of Object.values(index.documentStore.docs)) {
      const file = doc_urls[id].split(".html#map")[0];
      for (const [, symbol] of body.matchAll(/§\s*(\w+)/g)) {
        const key = symbol.toLowerCase();
        symbols.set(key, (symbols.get(key) ?? new Map()).set(`${file}.html#${symbol}`, file));
      }
    }
  }
  return symbols.get(name.trim().toLowerCase()) ?? new Map();
}

const results = document.getElementById("mdbook-searchresults");
const resultsHeader = document.getElementById("mdbook-searchresults-header");
const headerWatcher = new MutationObserver(() => {
  const name = document.getElementById("mdbook-searchbar").value.trim();
  const items = [...symbolsNamed(name)].map(([address, file]) => {
    const item = document.createElement("li");
    const link = Object.assign(document.createElement("a"), { href: path_to_root + address });
    link.append(`${address.split("#")[1]}, in ${file}`);
    item.append(link);
    return item;
  });
  if (items.length) {
    results.prepend(...items);
    resultsHeader.textContent = `${results.children.length} found for '${name}':`;
    headerWatcher.takeRecords();
  }
});
headerWatcher.observe(resultsHeader, { childList: true });
