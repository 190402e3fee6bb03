from unittest.mock import Mock

import pytest

from petals_dsl import cache

PARTS = {"first": [1, "é"], "second": {"a": b"b"}}


@pytest.fixture(autouse=True)
def own(monkeypatch, tmp_path):
    monkeypatch.setattr(cache, "SHIPPED", tmp_path / "shipped")
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name: tmp_path / "own")
    return tmp_path / "own"


def ship(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(cache, "is_building_wheel", True)
        cache.cached_parts("slot", b"content", lambda: PARTS)
    (entry,) = cache.SHIPPED.iterdir()
    return entry


def test_a_shipped_entry_is_used_only_for_its_own_content_and_is_never_changed(monkeypatch, own):
    entry = ship(monkeypatch)
    before = entry.read_bytes()
    assert cache.cached_parts("slot", b"content", pytest.fail) == PARTS
    assert not own.exists()
    assert cache.cached("slot", b"edited", lambda: "new") == "new"
    assert cache.cached("slot", b"edited", pytest.fail) == "new"
    assert entry.read_bytes() == before


def test_a_shipped_entry_that_is_damaged_anywhere_is_computed_again_once(monkeypatch):
    entry, compute = ship(monkeypatch), Mock(return_value=PARTS)
    whole = entry.read_bytes()
    for place, byte in enumerate(whole):
        for damaged in (whole[:place], whole[:place] + bytes([byte ^ 1]) + whole[place + 1 :]):
            entry.write_bytes(damaged)
            assert cache.cached_parts("slot", b"content", compute) == PARTS
    assert compute.call_count == 1


def test_parts_that_are_read_late_belong_to_the_content_that_was_asked_for():
    cache.cached_parts("slot", b"old", lambda: {"part": "old"})
    old = cache.cached_parts("slot", b"old", lambda: {"part": "old"})
    cache.cached_parts("slot", b"new", lambda: {"part": "new"})
    assert old["part"] == "old"


def test_a_table_finds_its_words_and_no_others():
    words = {"walk": 1, "walked": 2, "café": 3}
    for compute in (lambda: words, pytest.fail):
        look_up = cache.cached_table("slot", b"content", compute)
        assert [look_up(word) for word in (*words, "walks", "", "\ud800")] == [1, 2, 3, None, None, None]
