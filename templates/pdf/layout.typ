// Pages, prose and references: what both themes share.

#import "sets.typ": set-in-progress
#import "direction.typ": *
#import "settings.typ": *
#import settings.theme + ".typ": *

// The minimum width for text beside a diagram.
#let narrowest = 16 * sheet.size

#let small(body) = text(size: sheet.small, body)

#let plain(body) = {
  set par(justify: false, first-line-indent: 0pt)
  set text(hyphenate: false)
  body
}

// A footnote's mark is a link, which a printed book cannot have.
#let footnotes(body) = {
  set footnote.entry(separator: line(length: 25%, stroke: hairline), indent: 0pt, gap: 0.55em, clearance: 1.3em)
  show footnote.entry: set text(size: sheet.small, style: "normal", weight: "regular")
  show footnote.entry: set par(justify: false, first-line-indent: 0pt, leading: 0.5em, spacing: 0.55em)
  set super(typographic: false, size: calc.max(0.68 * sheet.size, sheet.smallest), baseline: -0.33em)
  if print {
    let mark(note) = super(str(counter(footnote).at(note.location()).first()))
    show footnote: it => h(0pt, weak: true) + sym.wj + mark(it)
    show footnote.entry: it => mark(it.note) + h(0.1em) + it.note.body
    body
  } else { body }
}

#let book(title: none, author: none, body) = {
  set document(title: unmarked(title), author: if author == none { () } else { unmarked(author) })
  set page(
    width: sheet.width,
    height: sheet.height,
    bleed: sheet.bleed,
    binding: if is-bound-right { right } else { left },
    margin: (inside: sheet.inside, outside: sheet.outside, y: sheet.top),
    header-ascent: sheet.head_gap,
    footer-descent: sheet.head_gap,
  )
  set text(font: text-font, size: sheet.size, lang: settings.language, region: settings.region, dir: text-direction)
  set par(..paragraphs)
  set block(spacing: 1em)
  show quote.where(block: true): set block(spacing: 1em)
  set list(indent: 0.4em)
  set enum(indent: 0.4em)
  set heading(bookmarked: not print)
  show heading: set text(font: heading-font, size: sheet.size, weight: "regular", hyphenate: false)
  show heading: set par(justify: false, first-line-indent: 0pt)
  show: footnotes
  body
}

// Prose

// A move, which is never broken across lines.
#let whole = box
#let code(words) = text(font: "DejaVu Sans Mono", size: calc.max(sheet.size * 0.78, sheet.smallest), hyphenate: false, words)
#let code-block(words) = block(inset: indented, plain(text(dir: ltr, code(words.replace(" ", "\u{a0}")))))
#let subhead(body) = block(sticky: true, above: 1.3em, below: 0.8em, plain(strong(body)))
#let web-link(address, body) = if print { body } else { link(address, body) }

// References

#let go-to(name, body) = if print { body } else { link(label(name), body) }
#let page-of(name) = [#context locate(label(name)).page()<page-number>]
#let see(words, name) = box(text(dir: direction-of(words), go-to(name, [#words~#page-of(name)])))

// With a stand-in for each page number. Otherwise the layout and the numbers could chase each other.
#let size-of(body, width: auto) = measure(width: width, {
  show <page-number>: [000]
  show link: it => it.body
  // A footnote takes its room from the same page.
  show footnote: it => linebreak() * 2 + small(it.body)
  body
})

// Hangs below the line that it ends, at the far margin, so that it is never parted from that line and
// does not hide a widow. The references go one below the other if they are too long for the `room`.
#let references(room: sheet.text_width, ..all) = context {
  let line = all.pos().join[#h(0.5em)·#h(0.5em)]
  let lines = if size-of(line).width <= room { line } else { all.pos().join(linebreak()) }
  let hung = box(width: room, plain(align(end, lines)))
  [\u{2060}#h(1fr)\u{2060}]
  box(width: 0pt, baseline: 1.45em, move(dx: if text-direction == rtl { room } else { -room }, hung))
}

// Parts

// The first choice that fits between the folios; or else as many words of the last as do.
#let head-words(..choices) = {
  let fits(words) = measure(small(tag(words))).width <= sheet.text_width - 5 * sheet.small
  let whole = choices.pos().find(fits)
  if whole != none { return whole }
  let words = choices.pos().last().split(" ")
  range(words.len(), 0, step: -1).map(count => isolates-closed(words.slice(0, count).join(" ") + "…")).find(fits)
}

// The title of the last part to begin on or before this page.
#let current-part() = query(<part-title>).filter(it => it.location().page() <= here().page()).last().value

#let part-heading(above, title, name: none) = {
  show heading: it => block(width: 100%, sticky: true, opener(above, it.body))
  if name == none { heading(level: 1, title) } else [#heading(level: 1, title)#label(name)]
}

// The lines are closed up a little, if that saves a last page with only a few of them.
#let closed-up(heading, body) = context {
  let capital = measure[H].height / sheet.size * 1em
  let closer(by) = { set text(top-edge: capital - by); body }
  // A few lines may be lost wherever a page ends.
  let lost = 3.5 * sheet.line
  let pages(content) = (size-of(heading + content, width: sheet.text_width).height - lost) / (sheet.text_height - lost)
  let needed = pages(body)
  let saving = if needed > 1 and calc.fract(needed) < 0.3 {
    (0.04em, 0.08em, 0.12em, 0.15em).map(closer).find(it => pages(it) < calc.floor(needed))
  }
  if saving == none { body } else { saving }
}

// Begins on a new page: in print, on the right if `recto`. A page left empty has nothing on it.
// A part that is `long` is not measured, to save time.
#let part(name, title, verso-head, above: none, recto: true, long: false, body) = {
  pagebreak(weak: true, to: if print and recto { "odd" })
  let opens() = here().page() == locate(label(name)).page()
  set page(
    header: context if not opens() {
      let is-recto = calc.odd(here().page())
      let within = set-in-progress()
      let words = if within == none { head-words(..if not is-recto { (verso-head,) }, current-part()) } else {
        head-words([#within.title#h(0.6em)·#h(0.6em)#within.rules-on~#locate(label(within.rules)).page()], within.title)
      }
      plain(small(running-head(str(here().page()), words, is-recto)))
    },
    footer: context if opens() { align(center, small(str(here().page()))) },
  )
  part-heading(above, title, name: name)
  [#metadata(title)<part-title>]
  if long { body } else { closed-up(part-heading(above, title), body) }
}

// A short part, which goes on the same page as the one before it.
#let run-on(name, title, body) = {
  show heading: it => block(width: 100%, sticky: true, breakable: false, above: 1.5em, opener(none, it.body))
  [#heading(level: 1, title)#label(name)#metadata(title)<part-title>]
  body
}

#let entry(name, number, title, above: 2.4em) = {
  show heading: block(width: 100%, sticky: true, breakable: false, above: above, below: 0.9em, entry-title(number, title))
  [#heading(level: 2, [#number. #title])#label(name)]
}

#let byline(body) = block(width: 100%, sticky: true, above: 0.9em, below: 1.1em, plain(align(alignment, small(body))))

// A first paragraph of one line stays with what follows, so that a heading has more than that under it.
#let lead-in(body) = {
  let (first, ..rest) = if body.has("children") { body.children + ([],) } else { (body, []) }
  if first.func() != par { return body }
  context if measure(first.body).width > sheet.text_width { body } else {
    block(sticky: true, below: paragraphs.spacing, first)
    let (second, ..rest) = rest
    if second.func() == par { par(first-line-indent: (amount: paragraphs.first-line-indent, all: true), second.body) } else { second }
    rest.join()
  }
}

// The words, with `where` at the end of their last paragraph.
#let signposted(body, where) = {
  let parts = if body.has("children") { body.children } else { (body,) }
  let line = small(emph(where))
  if parts.len() > 0 and parts.last().func() == par {
    parts.slice(0, -1).join()
    par(parts.last().body + line)
  } else {
    body
    plain(par(line))
  }
}

#let contents-part(name, title, sticky: false) = block(above: 1.2em, below: 0.7em, sticky: sticky, plain(
  go-to(name, [#strong(title)#h(1fr)#h(1em)#page-of(name)]),
))

#let contents-entry(name, number, title) = block(spacing: 0.62em, plain(grid(
  columns: (calc.max(1.7, 0.56 * settings.longest_number) * 1em, 1fr, 2.2em),
  column-gutter: (0.6em, 0pt),
  align: (end, start, end + bottom),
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

// Ruled pages for the reader to write on.
#let notes(title, count) = for _ in range(count) {
  page(header: none, footer: context align(center, small(str(here().page()))), {
    block(below: 0pt, align(alignment, small(tag(title))))
    let pitch = 2 * sheet.size
    for _ in range(int(sheet.text_height / pitch) - 1) { block(above: pitch, below: 0pt, line(length: 100%, stroke: sheet.thinnest + luma(60%))) }
  })
}
