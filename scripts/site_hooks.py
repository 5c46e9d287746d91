"""Brings files from outside docs/ into the site, so that the same links work in plain Markdown."""

import posixpath
import re
from pathlib import Path

from mkdocs.structure.files import File

ROOT = Path(__file__).resolve().parents[1]
# From the path in the repository to that in the site.
OUTSIDE = {
    "README.md": "index.md",
    "CHANGELOG.md": "reference/changelog.md",
    "CONTRIBUTING.md": "contributing.md",
    "benchmarks/README.md": "benchmarks.md",
    "LICENSE": "LICENSE.txt",
    **{f"examples/{x.name}": f"examples/{x.name}" for x in (ROOT / "examples").glob("*.py")},
}


def on_files(files, config):
    for source, target in OUTSIDE.items():
        files.append(File.generated(config, target, abs_src_path=str(ROOT / source)))
    return files


def on_page_markdown(markdown, page, **_):
    source = Path(page.file.abs_src_path).relative_to(ROOT).parent.as_posix()

    def moved(link):
        path = posixpath.normpath(posixpath.join(source, link[1]))
        target = OUTSIDE.get(path, path.removeprefix("docs/"))
        return f"]({posixpath.relpath(target, posixpath.dirname(page.file.src_uri) or '.')}"

    return re.sub(r"\]\(([\w./-]+)(?=[#)])", moved, markdown)
