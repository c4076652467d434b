# Verifies each pull request, and publishes the book's site from the default branch.
# To set it up, in the repository's settings on GitHub:
# 1. under Pages, choose "GitHub Actions" as the source;
# 2. under Actions variables, set PUZZLEBOOK_GIT to the address of puzzlebook's repository, and
#    PUZZLEBOOK_REV to a tag or commit of it (or leave that out, for the newest).
#    If pull requests will come from forks, write both under `env` below instead.
name: Book

on:
  pull_request:
  push:

permissions:
  contents: read

env:
  PUZZLEBOOK_GIT: ${{ vars.PUZZLEBOOK_GIT }}
  PUZZLEBOOK_REV: ${{ vars.PUZZLEBOOK_REV }}

jobs:
  verify:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    steps:
      # Before the checkout, so that no file of the pull request has a say in it.
      - name: Install the verifier
        run: >-
          cargo install puzzlebook --locked --no-default-features
          --git "${PUZZLEBOOK_GIT:?see the top of this workflow}"
          ${PUZZLEBOOK_REV:+--rev "$PUZZLEBOOK_REV"}
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
          persist-credentials: false
      - name: Verify
        run: |
          export PUZZLEBOOK_CACHE="$RUNNER_TEMP/empty-cache"
          records() { find . -name proofs.lock -type f -exec cat {} + | tr '\r' '\n'; }
          records > "$RUNNER_TEMP/offered"

          # Put back the proof records as they were before the pull request, and prove the rest.
          git diff --name-only --no-renames -z HEAD^1 HEAD -- '*proofs.lock' |
            xargs -0 -r git --literal-pathspecs restore --source HEAD^1 --
          { echo; records; } > "$RUNNER_TEMP/known"
          puzzlebook verify . --long --format github
          records >> "$RUNNER_TEMP/known"

          # Once merged, a record is trusted. So it may gain only what has just been proved.
          if grep -aqvxFf "$RUNNER_TEMP/known" "$RUNNER_TEMP/offered"; then
            echo "::error::proofs.lock has an entry that was not proved here." \
              "Undo your changes to it, then run: puzzlebook verify --long"
            exit 1
          fi

  build:
    if: github.event_name == 'push' && github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    steps:
      - name: Install puzzlebook
        run: >-
          cargo install puzzlebook --locked
          --git "${PUZZLEBOOK_GIT:?see the top of this workflow}"
          ${PUZZLEBOOK_REV:+--rev "$PUZZLEBOOK_REV"}
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build
        run: puzzlebook build . --long --out "$RUNNER_TEMP/book"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/book/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
