# Publishes the site to GitHub Pages from main, and attaches the release files to each tag that starts with v.
name: Publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  site:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - id: pages
        uses: actions/configure-pages@v5
      - run: npm run release -- site html --public-url "$SITE/"
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
      - run: cp release/parlour.html release/site/
      - uses: actions/upload-pages-artifact@v4
        with:
          path: release/site
      - id: deployment
        uses: actions/deploy-pages@v4

  release:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      # Without Pages, parlour.html shares codes and files instead of links.
      - id: pages
        uses: actions/configure-pages@v5
        continue-on-error: true
      - name: Build the release files
        run: |
          mkdir release
          npm pack --pack-destination release
          npm run release -- ${SITE:+--public-url "$SITE/"}
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
      - name: Attach them to the tag
        run: |
          gh release view "$TAG" || gh release create "$TAG" --verify-tag --generate-notes
          gh release upload "$TAG" --clobber release/parlour* release/SHA256SUMS.txt
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.ref_name }}
