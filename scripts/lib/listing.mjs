/**
 * The README as the extension's page, whose reader has nothing to build. VS Code and the Marketplace show pictures and
 * follow links only at public addresses, so without a repository to point into, both are left out.
 */
export function listingOf(readme, hasRepository) {
  const listing = readme.replace(/^<!-- from source -->\n[^]*?^<!-- end -->\n\n/gm, '');
  if (hasRepository) return listing;
  return listing
    .replace(/^## Manual\n\n(\|.*\n)+/m, '## Licence\n')
    .replace(/^(\| )?!\[.*\n(\|.*\n)*\n/gm, '')
    .replace(/\s\(\[[^\]]*\]\(docs\/[^)]*\)\)/g, '')
    .replace(/\[([^\]]*)\]\((?!https:)[^)]*\)/g, '$1');
}
