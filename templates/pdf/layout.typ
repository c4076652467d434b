// Pages, prose and references: what both themes share.

#import "settings.typ": *
#import settings.theme + ".typ": *

#let small(body) = text(size: sheet.small, body)

#let plain(body) = {
  set par(justify: false, first-line-indent: 0pt)
  set text(hyphenate: false)
  body
}

#let book(title: none, author: none, body) = {
  set document(title: title, author: if author == none { () } else { author })
  set page(
    width: sheet.width,
    height: sheet.height,
    bleed: sheet.bleed,
    binding: left,
    margin: (inside: sheet.inside, outside: sheet.outside, y: sheet.top),
    header-ascent: sheet.head_gap,
    footer-descent: sheet.head_gap,
  )
  set text(font: text-font, size: sheet.size, lang: settings.language, region: settings.region)
  set par(..paragraphs)
  set block(spacing: 1em)
  set list(indent: 0.4em)
  set enum(indent: 0.4em)
  set heading(bookmarked: not print)
  show heading: set text(font: heading-font, size: sheet.size, weight: "regular", hyphenate: false)
  show heading: set par(justify: false, first-line-indent: 0pt)
  body
}

// Prose

// A move, which is never broken across lines.
#let whole = box
#let code(words) = text(font: "DejaVu Sans Mono", size: calc.max(sheet.size * 0.78, sheet.smallest), hyphenate: false, words)
#let code-block(words) = block(inset: (left: 1.2em), plain(code(words.replace(" ", "\u{a0}"))))
#let subhead(body) = block(sticky: true, above: 1.3em, below: 0.8em, plain(strong(body)))
#let web-link(address, body) = if print { body } else { link(address, body) }

// References

#let go-to(name, body) = if print { body } else { link(label(name), body) }
#let page-of(name) = context locate(label(name)).page()
#let see(words, name) = box(go-to(name, [#words~#page-of(name)]))
#let references(..all) = all.pos().join(if large-print { linebreak() + h(1fr) } else [#h(0.6em)·#h(0.6em)])

// Parts

#let shortened(words) = {
  let (letters, most) = (words.clusters(), int(sheet.text_width / sheet.small / 0.58) - 8)
  if letters.len() > most { letters.slice(0, most - 1).join().trim() + "…" } else { words }
}

// Begins on a new page: in print, on the right if `recto`. A page left empty has nothing on it.
#let part(name, title, verso-head, above: none, recto: true, body) = {
  pagebreak(weak: true, to: if print and recto { "odd" })
  let opens() = here().page() == locate(label(name)).page()
  set page(
    header: context if not opens() {
      let is-recto = calc.odd(here().page())
      let words = shortened(if is-recto { title } else { verso-head })
      plain(small(running-head(str(here().page()), words, is-recto)))
    },
    footer: context if opens() { align(center, small(str(here().page()))) },
  )
  {
    show heading: it => block(width: 100%, sticky: true, opener(above, it.body))
    [#heading(level: 1, title)#label(name)]
  }
  body
}

// A short part, which goes on the same page as the one before it.
#let run-on(name, title, body) = {
  show heading: it => block(width: 100%, sticky: true, breakable: false, above: 1.5em, opener(none, it.body))
  [#heading(level: 1, title)#label(name)]
  body
}

// Whole on a page, if it fits on one. So a puzzle is not parted from its diagrams.
#let on-one-page(body) = context {
  let fits = measure(body, width: sheet.text_width).height < sheet.height - 2 * sheet.top
  block(width: 100%, above: 2.4em, breakable: not fits, body)
}

#let entry(name, number, title, above: 2.4em) = {
  show heading: block(width: 100%, sticky: true, breakable: false, above: above, below: 0.9em, entry-title(number, title))
  [#heading(level: 2, [#number. #title])#label(name)]
}

#let byline(body) = block(width: 100%, sticky: true, above: 0.9em, below: 1.1em, plain(align(alignment, small(body))))

// The words, with `where` as one more line of their last paragraph, so that it is never left alone.
#let signposted(body, where) = {
  let parts = if body.has("children") { body.children } else { (body,) }
  let line = [#h(1fr)#small(emph(where))]
  if parts.len() > 0 and parts.last().func() == par {
    parts.slice(0, -1).join()
    par(parts.last().body + linebreak() + line)
  } else {
    body
    plain(par(line))
  }
}

#let contents-part(name, title, sticky: false) = block(above: 1.2em, below: 0.7em, sticky: sticky, plain(
  go-to(name, [#strong(title)#h(1fr)#h(1em)#page-of(name)]),
))

#let contents-entry(name, number, title) = block(spacing: 0.62em, plain(grid(
  columns: (1.7em, 1fr, 2.2em),
  column-gutter: (0.6em, 0pt),
  align: (right, left, right + bottom),
  str(number), go-to(name, title), page-of(name),
)))

// In two columns of even length, if it fits on a page.
#let index(headings) = plain(small({
  set par(hanging-indent: 1.2em, leading: 0.55em, spacing: 0.55em)
  let lines = headings.map(((title, puzzle, solution)) => par[
    #title#h(0.6em) #box[#go-to(puzzle, page-of(puzzle)), #go-to(solution, emph(page-of(solution)))]
  ])
  if large-print or lines.len() < 12 { lines.join() } else if lines.len() > 60 { columns(2, lines.join()) } else {
    grid(columns: (1fr, 1fr), column-gutter: 1.2em, ..lines.chunks(calc.ceil(lines.len() / 2)).map(array.join))
  }
}))

#let hint(name, number, title, puzzle, body) = {
  [#block(sticky: true, above: 1.3em, below: 0.62em, plain(go-to(puzzle, strong[#number. #title])))#label(name)]
  body
}
