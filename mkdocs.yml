site_name: fleetglm
site_dir: build/site
strict: true
use_directory_urls: false
theme:
  name: material
  font: false
  features: [navigation.sections, content.code.copy]
hooks: [scripts/site_hooks.py]
markdown_extensions: [pymdownx.superfences, tables, toc]
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
not_in_nav: benchmarks.md
nav:
  - Home: index.md
  - Start:
      - start/install.md
      - start/motor-tariff.md
      - start/cohort-study.md
      - start/coming-from.md
  - Guide:
      - guide/models.md
      - guide/formulas.md
      - guide/absorbed.md
      - guide/smooths.md
      - guide/random-effects.md
      - guide/several-predictors.md
      - guide/data.md
      - guide/hard-fits.md
      - guide/penalties.md
      - guide/inference.md
      - guide/reporting.md
      - guide/checking.md
      - guide/scoring.md
      - guide/more-models.md
      - guide/statsmodels.md
      - guide/sklearn.md
  - Reference:
      - reference/api.md
      - reference/conventions.md
      - reference/limits.md
      - reference/formats.md
      - reference/performance.md
      - reference/changelog.md
  - contributing.md
