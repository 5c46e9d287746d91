"""Real databases that hold one table, and score its rows with an expression."""

import os
import shutil
import sqlite3
import stat
import subprocess
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import duckdb
import pandas as pd
import psycopg
import pyarrow as pa

_TYPES = {"float64": "DOUBLE PRECISION", "float32": "REAL", "int64": "BIGINT", "bool": "BOOLEAN"}


def _type_of(column):
    if column.dtype.kind == "M":
        return "TIMESTAMP" if column.dt.tz is None else "TIMESTAMPTZ"
    name = str(getattr(column.dtype, "categories", column).dtype).lower()
    return _TYPES.get(name.replace("boolean", "bool"), "TEXT")


class Database:
    def __init__(self, dialect, connection):
        self.dialect, self.connection, self._held = dialect, connection, None

    def _cell(self, value, is_float, row):
        if pd.isna(value):  # a gap among floats is stored in both ways
            return float("nan") if is_float and row % 2 else None
        if isinstance(value, pd.Timestamp):
            return str(value)
        return value.item() if hasattr(value, "item") else value

    def load(self, frame):
        names = ['"' + name.replace('"', '""') + '"' for name in frame]
        kinds = [_type_of(frame[name]) for name in frame]
        columns = ", ".join(f"{name} {kind}" for name, kind in zip(names, kinds, strict=True))
        self.connection.execute("DROP TABLE IF EXISTS t")
        self.connection.execute(f"CREATE TABLE t (place INTEGER, {columns})")
        cells = [
            [self._cell(x, frame[name].dtype.kind == "f", k) for k, x in enumerate(frame[name])]
            for name in frame
        ]
        marks = ", ".join(["%s" if self.dialect == "postgres" else "?"] * (len(names) + 1))
        rows = list(zip(range(len(frame)), *cells, strict=True))
        if self.dialect == "duckdb":  # which is slow to take rows one by one
            given = pa.table({str(k): x for k, x in enumerate([range(len(frame)), *cells])})
            self.connection.from_arrow(given).insert_into("t")
        else:
            self.connection.cursor().executemany(f"INSERT INTO t VALUES ({marks})", rows)
        self._held = frame

    def select(self, expression, frame=None):
        if frame is not None and frame is not self._held:
            self.load(frame)
        query = f"SELECT {expression} FROM t ORDER BY place"
        return [value for (value,) in self.connection.execute(query).fetchall()]


@contextmanager
def _postgres():
    """A server of its own, which listens only on a socket in a folder that others cannot enter."""
    program = shutil.which("postgres")
    assert program, "PostgreSQL is not on the PATH. Install it, or run scripts/test."
    programs = Path(program).resolve().parent
    # Not pytest's folder, whose path may be too long for a socket.
    with tempfile.TemporaryDirectory(prefix="pg") as folder:
        options = {"cwd": folder, "capture_output": True, "text": True, "timeout": 120}
        if os.geteuid() == 0:  # as whom it refuses to run
            shutil.chown(folder, "nobody")
            options |= {"user": "nobody", "extra_groups": []}
            if not all(x.stat().st_mode & stat.S_IXOTH for x in programs.parents):
                # It was fetched into a checkout that only root may enter. Debian's can be moved.
                programs = shutil.copytree(programs.parent, Path(folder, "copy"), True) / "bin"

        def run(name, *args):
            done = subprocess.run([programs / name, "-D", "data", *args], **options)
            assert done.returncode == 0, done.stdout + done.stderr

        run("initdb", "-U", "test", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        settings = f"-c listen_addresses= -c fsync=off -c port=5432 -k '{folder}'"
        try:
            run("pg_ctl", "-w", "-l", "log", "-o", settings, "start")
            where = {"host": folder, "hostaddr": "", "port": 5432, "user": "test"}
            with psycopg.connect(**where, dbname="postgres", autocommit=True) as connection:
                yield connection
        finally:
            if Path(folder, "data", "postmaster.pid").exists():
                run("pg_ctl", "-w", "-m", "immediate", "stop")


_OPENERS = {
    "duckdb": lambda: duckdb.connect(config={"threads": 1}),
    "sqlite": lambda: closing(sqlite3.connect(":memory:")),
    "postgres": _postgres,
}


@contextmanager
def opened(dialect):
    with _OPENERS[dialect]() as connection:
        yield Database(dialect, connection)
