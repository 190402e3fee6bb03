"""A coursebook's units: the order in which the rules are taught."""

from typing import Literal, NamedTuple

from petals_dsl.curriculum.groups import Groups
from petals_dsl.curriculum.layers import Layer
from petals_dsl.diagnostics import Diagnostic, PetalsError, did_you_mean

Treatment = Literal["explain", "correct", "leave-out"]


class Units(NamedTuple):
    """A learner's place is an index into `ids`, or None if it is not known."""

    ids: tuple[str, ...] = ()
    # The place of each rule that is in a unit.
    places: dict[str, int] = {}  # noqa: RUF012
    not_yet_taught: Treatment = "leave-out"
    in_no_unit: Treatment = "explain"

    def find(self, unit: str | None) -> int | None:
        """A unit that is on record may be another course's."""
        wanted = (unit or "").strip().casefold()
        return next((place for place, name in enumerate(self.ids) if name.casefold() == wanted), None)

    def place_of(self, unit: str | None) -> int | None:
        """For one that was asked for."""
        if unit and (place := self.find(unit)) is None:
            if not self.ids:
                raise PetalsError(f'There is no unit "{unit}", as this curriculum has no "units:". Give --curriculum.')
            hint = did_you_mean(unit, self.ids, f"The units are: {', '.join(self.ids)}.")
            raise PetalsError(f'There is no unit "{unit}". {hint}')
        return place if unit else None

    def taught(self, place: int | None) -> set[str]:
        """The rules of the units so far."""
        return {rule for rule, own in self.places.items() if place is not None and own <= place}

    def treatment(self, rule: str | None, place: int | None) -> Treatment:
        if place is None:
            return "explain"
        if rule not in self.places:
            return self.in_no_unit
        return "explain" if self.places[rule] <= place else self.not_yet_taught


def units_in(layer: Layer, groups: Groups) -> Units:
    """A rule's own unit comes before its class's or topic's, and an earlier unit before a later one."""
    records = list(layer.records["units"].values())
    if strays := [record for record in records if record.location.file != records[0].location.file]:
        hint = f"Move it to {records[0].location.file}, where the others are."
        message = "Units are taught in the order in which they stand, so they must be in one file."
        layer.problems.append(Diagnostic("duplicate-key", strays[0].location, message, hint))
    claims = [(named, place) for place, record in enumerate(records) for named in groups.named_in(record.fields)]
    claims.sort(key=lambda claim: (claim[0].breadth, claim[1]), reverse=True)
    settings = {
        key.removeprefix("units.").replace("-", "_"): setting.value
        for key, setting in layer.settings.items()
        if key.startswith("units.")
    }
    return Units(tuple(record.id for record in records), {named.rule: place for named, place in claims}, **settings)
