project:
  type: website

format:
  html:
    theme: cosmo
    css: styles.css
    toc: true

website:
  search: true
  navbar:
    background: primary
  sidebar:
    style: floating
    collapse-level: 2

metadata-files: [nbdev.yml, sidebar.yml]
