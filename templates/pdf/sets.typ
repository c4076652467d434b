// Marks where a set of problems begins and ends, so that the head of each later page can name it.

#let set-begins(name) = [#metadata(name)<set-in-progress>]
// It belongs inside the last problem. After it, it might fall on the next page.
#let set-ends = set-begins(none)

// In a page's header: the `name` of the set that runs on to this page, or `none`.
#let set-in-progress() = query(selector(<set-in-progress>).before(here())).map(it => it.value).last(default: none)
