"""S3, as a server on this machine's loopback plays it."""

import subprocess
import sys

import pytest
from numpy.testing import assert_allclose
from pyarrow import fs

import fleetglm as fg
from data.sources.tables import DATA, assert_same, fit

SERVER = """
from moto.server import ThreadedMotoServer
server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
server.start()
print(server.get_host_and_port()[1], flush=True)
input()
"""
SECRET = "dummy-secret"

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def store():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AWS_EC2_METADATA_DISABLED", "true")
        patch.setenv("NO_PROXY", "127.0.0.1")
        patch.setenv("no_proxy", "127.0.0.1")
        with subprocess.Popen([sys.executable, "-c", SERVER], text=True, **pipes) as server:
            where = f"endpoint_override=127.0.0.1:{int(server.stdout.readline())}&scheme=http"

            def address(path):
                return f"s3://dummy:{SECRET}@{path}?{where}&region=us-east-1"

            bucket = fs.FileSystem.from_uri(address("claims") + "&allow_bucket_creation=true")[0]
            bucket.create_dir("claims")
            yield bucket, address
            server.kill()


def put(bucket, path, content):
    with bucket.open_output_stream(path) as stream:
        stream.write(content)


def test_files_folders_and_globs(store):
    bucket, address = store
    for k, part in DATA.groupby("k"):
        put(
            bucket,
            f"claims/table/k={k}/a b.parquet",
            part.drop(columns="k").to_parquet(index=False),
        )
    put(bucket, "claims/table/_temporary/a.parquet", DATA.to_parquet())
    put(bucket, "claims/all.csv.gz", DATA.to_csv(index=False).encode())
    for path in ("claims/table/", "claims/table/**/*.parquet", "claims/all.csv.gz", "claims/*.gz"):
        assert_same("y ~ x + k + g", address(path))
    model = fit("y ~ x", DATA)
    assert_allclose(model.predict(address("claims/all.csv.gz")), model.fittedvalues)


def test_a_failed_read_is_an_error_that_shows_no_key(store):
    bucket, address = store
    whole = DATA.to_parquet()
    put(bucket, "claims/delta/a.parquet", whole)
    put(bucket, "claims/delta/_delta_log/0.json", b"{}")
    put(bucket, "claims/cut/a.parquet", whole)
    put(bucket, "claims/cut/b.parquet", whole[:-9])
    put(bucket, "claims/gone/a.parquet", whole)
    put(bucket, "claims/gone/b.parquet", whole)
    model = fg.GLM("y ~ x", address("claims/gone"), memory_budget=0)
    bucket.delete_file("claims/gone/b.parquet")
    for read, message in [
        (model.fit, "s3://claims/gone/b.parquet has changed"),
        (lambda: fit("y ~ x", address("claims/delta")), "s3://claims/delta is a Delta table"),
        (lambda: fit("y ~ x", address("claims/cut")), "s3://claims/cut/b.parquet.*truncated"),
        (
            lambda: fit("y ~ x", address("claims/none.csv")),
            'No file matches "s3://claims/none.csv"',
        ),
        (lambda: fit("y ~ x", address("claims/a") + "&bad=1"), "Cannot reach s3://claims/a"),
    ]:
        with pytest.raises(fg.DataError, match=message) as error:
            read()
        assert SECRET not in str(error.value)
    assert SECRET not in repr(fg.scan(address("claims/cut")))
