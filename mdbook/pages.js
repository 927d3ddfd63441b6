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

// A search for a symbol leads to a Map. Go on to the symbol's own row or reading.
const sought = new URLSearchParams(location.search).get("highlight");
if (sought && location.hash === "#map") {
  const anchors = [...document.querySelectorAll("main [id]")];
  const anchor =
    anchors.find(({ id }) => id === sought) ??
    anchors.find(({ id }) => id.toLowerCase() === sought.toLowerCase());
  if (anchor) {
    addEventListener("load", () => location.replace(`#${anchor.id}`));
  }
}
