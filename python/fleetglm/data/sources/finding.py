"""The files that paths, folders and globs name."""

from __future__ import annotations

import glob
import os
import posixpath
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

import pyarrow as pa
from pyarrow import fs

from fleetglm.base.messages import show_some, warn
from fleetglm.data.atomic import URL
from fleetglm.data.sources.files import File
from fleetglm.errors import DataError, DataWarning

_STORES = ("s3", "gs")
_BOOKKEEPING = re.compile(r"_(SUCCESS|metadata|common_metadata|committed.*|started.*)")
_UNFINISHED = re.compile(r"\.(tmp|temp|part|partial|inprogress|crdownload|_COPYING_)$")
_TEXT = re.compile(r"\.[ct]sv(\.\w+)?$", re.IGNORECASE)
# These keep deleted files among the live ones. Each is known by a path inside it.
_TABLES = {
    "_delta_log": ("a Delta", "deltalake.DeltaTable(path).to_pyarrow_dataset()"),
    ".hoodie": ("a Hudi", "lambda: hudi.HudiTable(path).read_snapshot()"),
    "metadata": ("an Iceberg", "polars.scan_iceberg(path), with that of its newest metadata file"),
}


class _Place(NamedTuple):
    """A pattern on its filesystem. `base` is the folder above any wildcard."""

    filesystem: fs.FileSystem
    pattern: str
    base: str
    shown_base: str

    def shown(self, path: str) -> str:
        below = posixpath.relpath(path, self.base)
        return self.shown_base or "." if below == "." else posixpath.join(self.shown_base, below)


def find_files(patterns: Sequence[str]) -> list[File]:
    """In the order given. Those of one pattern are in natural order, so part.2 precedes part.10."""
    if not patterns:
        raise DataError("The list of files is empty.")
    places = [_place_of(pattern) for pattern in patterns]
    # Folders name columns below the one that holds all the data.
    root = posixpath.commonpath([posixpath.join("/", place.base) for place in places])
    files = [file for place in places for file in _files_at(place, root)]
    # A writer leaves an empty part for an empty partition, but never an empty Parquet file.
    files = [file for file in files if not (file.is_empty and file.format == "CSV")] or files
    for file in files:
        if file.is_empty:
            raise DataError(f"{file.name} is empty.")
    return files


def _place_of(typed: str) -> _Place:
    if (scheme := URL.match(typed)) is None:
        filesystem, shown = fs.LocalFileSystem(), os.path.expanduser(typed).replace(os.sep, "/")
        pattern = os.path.abspath(shown).replace(os.sep, "/")
        is_glob = not os.path.exists(pattern)  # a real name may hold [ or *
    elif scheme[1] in _STORES:
        address = urlsplit(typed)
        # Keys may stand before the bucket, and must not reach a message.
        bucket = address.netloc.rpartition("@")[2]
        pattern = (bucket + unquote(address.path)).rstrip("/")
        shown, is_glob = scheme[0] + pattern, True
        try:
            filesystem = fs.FileSystem.from_uri(address._replace(path="").geturl())[0]
        except (OSError, pa.ArrowException) as error:
            reason = str(error).replace(address.netloc, bucket)
            raise DataError(f"Cannot reach {shown}: {reason}") from None
    else:
        raise DataError(f"{scheme[0]} is not supported: give local paths, or s3:// or gs:// ones.")
    base = pattern
    while is_glob and glob.has_magic(base):
        base, shown = posixpath.dirname(base), posixpath.dirname(shown.rstrip("/"))
    with _listing(shown):
        if base == pattern and filesystem.get_file_info(base).type != fs.FileType.Directory:
            base, shown = posixpath.dirname(base), posixpath.dirname(shown)
    return _Place(filesystem, pattern, base, shown)


@contextmanager
def _listing(shown: str) -> Iterator[None]:
    try:
        yield
    except (OSError, pa.ArrowException) as error:
        raise DataError(f"Cannot list {shown}: {error}") from None


def _files_at(place: _Place, root: str) -> list[File]:
    filesystem, shown = place.filesystem, place.shown(place.pattern)
    with _listing(shown):
        if filesystem.get_file_info(place.pattern).type in (fs.FileType.File, fs.FileType.Unknown):
            return [File(filesystem, place.pattern, shown, _keys(place.pattern, root))]
        matches = filesystem.get_file_info(_matches(place))
        folders = [x.path for x in matches if x.type == fs.FileType.Directory]
        named = {x.path for x in matches} - {*folders}
        outermost = [x for x in folders if posixpath.dirname(x) not in {*folders}]
        inside = {path for folder in outermost for path in _listed(place, folder)}
        _refuse_tables(place, named | inside)
    if not matches:
        where = f" (the working directory is {os.getcwd()})" * (not URL.match(shown))
        raise DataError(f'No file matches "{shown}"{where}.')
    paths = sorted((x for x in named | inside if _is_visible(place, x, x in named)), key=_naturally)
    files = [File(filesystem, path, place.shown(path), _keys(path, root)) for path in paths]
    return _data_among(files, named, shown)


def _matches(place: _Place) -> list[str]:
    rest = posixpath.relpath(place.pattern, place.base)
    if rest == ".":
        return [place.base]
    if isinstance(place.filesystem, fs.LocalFileSystem):
        if "**" in rest:
            _refuse_bad_links(place, place.base)
        found = glob.glob(rest, root_dir=place.base, recursive=True)
        return [posixpath.join(place.base, x.replace(os.sep, "/")).rstrip("/") for x in found]
    wanted = re.escape(place.pattern).replace(r"\*\*/", "(.+/)?").replace(r"\*", "[^/]*")
    listed = place.filesystem.get_file_info(fs.FileSelector(place.base, True, recursive=True))
    return [info.path for info in listed if re.fullmatch(wanted, info.path)]


def _listed(place: _Place, folder: str) -> list[str]:
    import pyarrow.dataset as ds

    if isinstance(place.filesystem, fs.LocalFileSystem):
        _refuse_bad_links(place, folder)
    # With a schema, no file is opened. Which names with "_" are hidden is for `_is_visible`.
    found = ds.dataset(folder, pa.schema([]), filesystem=place.filesystem, ignore_prefixes=["."])
    return list(found.files)


def _refuse_bad_links(place: _Place, folder: str) -> None:
    """A listing would pass over a broken link, and count twice what two links lead to."""
    seen: dict[str, str] = {}
    for above, folders, names in os.walk(folder, followlinks=True):
        folders[:] = [name for name in folders if not _is_hidden(name)]
        for path in (above, *(f"{above}/{name}" for name in names if not _is_hidden(name))):
            if not os.path.exists(path):
                raise DataError(f"{place.shown(path)} is a link to nothing. Mend or remove it.")
            first = seen.setdefault(os.path.realpath(path), path)
            if first != path:
                raise DataError(
                    f"{place.shown(path)} and {place.shown(first)} are one, through a link, so "
                    "rows would be counted twice. Remove the link, or list the files."
                )


def _is_hidden(name: str) -> bool:
    """Spark and Hive keep unfinished work and bookkeeping under such names."""
    return name.startswith((".", "_")) and "=" not in name


def _is_visible(place: _Place, path: str, is_named: bool) -> bool:
    *folders, name = posixpath.relpath(path, place.base).split("/")
    typed = place.pattern.split("/")
    is_hidden = _BOOKKEEPING.fullmatch(name) if is_named else _is_hidden(name)
    return not is_hidden and not any(_is_hidden(x) and x not in typed for x in folders)


def _refuse_tables(place: _Place, paths: set[str]) -> None:
    above = set()
    for folder in {posixpath.dirname(path) for path in paths}:
        # Upwards to the base, and on through the table's own folders if the base is one of those.
        while folder not in above:
            above.add(folder)
            if len(folder) > len(place.base) or re.search(r"(=[^/]*|/data)$", folder):
                folder = posixpath.dirname(folder)
    signs = [posixpath.join(folder, name) for folder in sorted(above) for name in _TABLES]
    for info in place.filesystem.get_file_info(signs):
        if info.type != fs.FileType.Directory:
            continue
        inside = place.filesystem.get_file_info(fs.FileSelector(info.path))
        if info.base_name != "metadata" or any(".metadata.json" in x.base_name for x in inside):
            (kind, call), folder = _TABLES[info.base_name], posixpath.dirname(info.path)
            shown = folder if len(folder) < len(place.base) else place.shown(folder)
            raise DataError(
                f"{shown} is {kind} table, "
                f"whose folders hold deleted rows too. As the data, pass {call}."
            )


def _data_among(files: list[File], named: set[str], shown: str) -> list[File]:
    """A folder's data is its Parquet files, or if it has none its CSV files."""
    finished = [file for file in files if not _UNFINISHED.search(file.path)]
    has_parquet = any(file.format == "Parquet" for file in finished)
    data = {
        file: None
        for file in finished
        if file.path in named
        or (file.format == "Parquet" if has_parquet else _TEXT.search(file.path))
    }
    if not data:
        example = posixpath.join(shown, "*.txt")
        raise DataError(
            f"{shown} is a directory with no Parquet or CSV files. Name a file, or give a glob "
            f'such as "{example}".'
        )
    if others := [file.name for file in files if file not in data and not file.is_empty]:
        warn(
            f"Left out of {shown}, as unfinished or not in the format of its data: "
            f"{show_some([posixpath.basename(name) for name in others])}. To be rid of this "
            "warning, move them or give a glob.",
            DataWarning,
        )
    return list(data)


def _keys(path: str, root: str) -> dict[str, str | None]:
    """The columns that Hive's layout spells in the folders below `root`."""
    below = posixpath.relpath(posixpath.join("/", path), root)
    pairs = (name.partition("=") for name in below.split("/")[:-1])
    return {
        unquote(key): None if value in ("", "__HIVE_DEFAULT_PARTITION__") else unquote(value)
        for key, sign, value in pairs
        if sign and key
    }


def _naturally(path: str) -> list[Any]:
    return [
        ([int(x) if k % 2 else x for k, x in enumerate(re.split("([0-9]+)", name))], name)
        for name in path.split("/")
    ]
