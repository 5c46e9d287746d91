"""Files that release 0.1.0 wrote. Never write them again: they stand for those that users hold."""

import json
from pathlib import Path

import pytest
from numpy.testing import assert_allclose

import fleetglm as fg

from .kinds import KINDS, answers

KEPT = Path(__file__).parent / "version_1"
LINES = (KEPT / "answers.jsonl").read_text().splitlines()
ANSWERS = {answer.pop("name"): answer for answer in map(json.loads, LINES)}


@pytest.mark.parametrize("name", KINDS)
def test_a_file_gives_what_it_gave(name):
    found, expected = answers(fg.load(KEPT / f"{name}.json")), ANSWERS[name]
    assert found.keys() == expected.keys()
    assert found["words"] == expected["words"]
    for key in expected.keys() - {"words"}:
        assert_allclose(found[key], expected[key], rtol=1e-8, atol=1e-12, err_msg=key)


@pytest.mark.parametrize("path", sorted(KEPT.glob("*.json")), ids=lambda path: path.stem)
def test_a_file_is_written_again_whole(path, tmp_path):
    fg.load(path).save(tmp_path / "again.json")
    before, after = (json.loads(x.read_text()) for x in (path, tmp_path / "again.json"))
    assert (after["kind"], after["content"]) == (before["kind"], before["content"])
