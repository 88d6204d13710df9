site_name: 贝叶斯入门
site_description: 从先验到似然，学会贝叶斯定理。
site_url: !ENV SITE_URL
repo_url: !ENV REPO_URL

# Search puts the pages of the first part, the lessons, before the others.
nav:
  - 首页: index.md
  - 课文:
      - article.md
      - theorem.md
      - base-rate.md
      - seat-belts.md
      - screening.md
      - sensitivity-specificity.md
      - syllogisms.md
      - derivation.md
      - more-evidence.md
      - rate.md
      - summary.md
  - 动手:
      - calculator.md
      - exercises.md
      - drill.md
      - notebook.md
  - 查阅:
      - glossary.md
      - reference.md
      - about.md

exclude_docs: |
  /manual/

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  custom_dir: docs/theme/overrides
  font: false # Google's fonts can't be reached from mainland China
  favicon: assets/favicon.svg
  icon:
    logo: bayesdocs/logo
  features:
    - content.code.annotate
    - content.code.copy
    - navigation.footer
    - navigation.sections
    - toc.integrate
  # `custom` is the paper and ink of bayesdocs/web/styles/theme.css.
  palette:
    - media: "(prefers-color-scheme)"
      primary: custom
      accent: custom
      toggle: { icon: material/brightness-6, name: 切换到深色 · Switch to dark }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/moon-waning-crescent, name: 切换到浅色 · Switch to light }
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/white-balance-sunny, name: 跟随系统 · Follow the device }

extra:
  generator: false
  picture: assets/picture.png # of a shared link
  touch_icon: assets/icon.png # on a phone's home screen

# All that Material's reference describes. Not betterem or extra: they break **关键：**后验.
# The `smart_` options would likewise want spaces, which Chinese does not have.
markdown_extensions:
  - abbr
  - admonition
  - attr_list
  - def_list
  - footnotes
  - md_in_html
  - smarty: { smart_dashes: false }
  - tables
  - toc: { permalink: true, toc_depth: 3 }
  - pymdownx.arithmatex: { generic: true, inline_syntax: [dollar], block_syntax: [] }
  - bayesdocs.site.displays # $$…$$, wherever it stands
  - pymdownx.blocks.caption
  - pymdownx.caret: { smart_insert: false }
  - pymdownx.critic
  - pymdownx.details
  - pymdownx.emoji: # an icon is in the page, but an emoji such as :smile: comes from jsDelivr
      emoji_index: !!python/name:material.extensions.emoji.twemoji
      emoji_generator: !!python/name:material.extensions.emoji.to_svg
  - pymdownx.highlight: { pygments_lang_class: true, linenums_style: pymdownx-inline }
  - pymdownx.inlinehilite
  - pymdownx.keys
  - pymdownx.mark: { smart_mark: false }
  - pymdownx.snippets
  - pymdownx.superfences:
      custom_fences:
        - name: figure
          class: figure
          format: !!python/name:pymdownx.superfences.fence_div_format
        - name: mermaid # a page that has one fetches Mermaid from unpkg
          class: mermaid
          format: !!python/name:pymdownx.superfences.fence_code_format
  - pymdownx.tabbed: { alternate_style: true }
  - pymdownx.tasklist: { custom_checkbox: true }
  - pymdownx.tilde: { smart_delete: false }

plugins:
  - mkdocs-jupyter:
      include: ["*.ipynb", "notebook.md"]
      ignore: ["[!n]*.md"] # it would parse every page, to see if it is a notebook
      ignore_h1_titles: true
      execute: true
      kernel_name: python3 # whichever kernel a notebook was saved with
      allow_errors: false
      cache: false
  - mkdocstrings:
      locale: en # the language of the docstrings
      enable_inventory: false
      handlers:
        python:
          options:
            heading_level: 3
            show_root_heading: true
            show_root_full_path: false
            show_source: false
            show_bases: false
            show_labels: false
            merge_init_into_class: true
            members_order: source
            filters: ["!^_"]
  - bayesdocs
  - i18n:
      docs_structure: folder
      fallback_to_default: false
      reconfigure_search: false
      languages:
        - locale: zh
          name: 中文
          default: true
        - locale: en
          name: English
          site_name: Learn Bayes
          site_description: Bayes' theorem, from prior to likelihood.
          nav_translations: { 首页: Home, 课文: Lessons, 动手: Practice, 查阅: Look up }
