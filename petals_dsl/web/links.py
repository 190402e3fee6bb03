"""Each learner's own key. The store holds a random seed for it, which is no use without the teacher's key."""

import json
import re
import secrets
from typing import NamedTuple

from petals_dsl.learner import identity
from petals_dsl.learner.store import Store
from petals_dsl.web.keys import Keys, is_same

_KEY = re.compile(r"([0-9]{1,15})-[a-z2-7]+")


class Holder(NamedTuple):
    id: int
    # It means this learner for good, as a name does not.
    handle: str
    name: str
    class_name: str
    key: str


class Links:
    def __init__(self, store: Store, keys: Keys) -> None:
        self._store, self._keys = store, keys

    def everyone(self) -> list[Holder]:
        """A learner who has no key gets one."""
        with self._store.writing() as connection:
            learners = [learner for (learner,) in connection.execute("SELECT id FROM learners ORDER BY class, key")]
            for learner in learners:
                if not self._holder(learner):
                    row = learner, secrets.token_hex(), json.dumps(sorted(self._classes(learner)))
                    connection.execute("INSERT OR REPLACE INTO links VALUES (?, ?, ?)", row)
            return list(filter(None, map(self._holder, learners)))

    def holder_of(self, key: str) -> Holder | None:
        if not (parts := _KEY.fullmatch(key)):
            return None
        holder = self._holder(int(parts[1]))
        return holder if holder and is_same(key, holder.key) else None

    def revoke(self, learner: int | None) -> None:
        """With None, everyone's."""
        with self._store.writing() as connection:
            connection.execute("DELETE FROM links WHERE learner = coalesce(?, learner)", (learner,))

    def _holder(self, learner: int) -> Holder | None:
        query = """SELECT seed, classes, l.class, (SELECT min(key) FROM known_as WHERE learner = id AND kind = 'handle')
            FROM learners l JOIN links ON learner = id WHERE id = ?"""
        for seed, classes, class_name, handle in self._store.rows(query, learner):
            # A record loses a class when it is split in two, and then nobody knows which of the two has the link.
            if self._classes(learner).issuperset(json.loads(classes)):
                key = f"{learner}-{self._keys.signature(f'{learner} {seed}')}"
                return Holder(learner, handle, self._store.read(identity.label, learner), class_name, key)
        return None

    def _classes(self, learner: int) -> set[str]:
        query = "SELECT class FROM known_as WHERE learner = ? AND class != ''"
        return {class_name for (class_name,) in self._store.rows(query, learner)}
