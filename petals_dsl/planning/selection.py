"""Runs the plans, to fill the pool with what could be said."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from petals_dsl.dsl.blocks.plans import Plan, Say
from petals_dsl.dsl.values import WATCHED, Env
from petals_dsl.model import NO_WORD, Candidate, PlanTrace
from petals_dsl.realization.realiser import Realiser


class Offer(NamedTuple):
    candidate: Candidate
    say: Say
    # As it was when the plan fired, with the item of the plan's loop.
    env: Env


def select(plans: Iterable[Plan], env: Env, realiser: Realiser, log: list[PlanTrace] | None = None) -> list[Offer]:
    """With `log`, the plans must be the traced ones."""
    pool: list[Offer] = []
    for plan in plans:
        if plan.loop is None:
            _run(plan, env, realiser, pool, log)
        elif plan.loop.how_many == "best":
            pool += _best(plan, env, realiser, log)
        else:
            for frame in _frames(plan, env, log):
                if _run(plan, frame, realiser, pool, log) and plan.loop.how_many == "one":
                    break
    return pool


def _best(plan: Plan, env: Env, realiser: Realiser, log: list[PlanTrace] | None) -> list[Offer]:
    """Of equals, the first."""
    tries: list[tuple[list[Offer], list[PlanTrace]]] = []
    for frame in _frames(plan, env, log):
        tries.append(([], []))
        _run(plan, frame, realiser, tries[-1][0], None if log is None else tries[-1][1])
    offered = [offers for offers, _ in tries if offers]
    best = max(offered, key=lambda offers: max(each.candidate.certainty for each in offers), default=[])
    if log is not None:
        log += (
            step if offers is best or not step.fired else _passed_over(step)
            for offers, steps in tries
            for step in steps
        )
    return best


def _passed_over(step: PlanTrace) -> PlanTrace:
    return step._replace(fired=False, outcome=f"{step.outcome}, but another is chosen")


def _frames(plan: Plan, env: Env, log: list[PlanTrace] | None) -> Iterator[Env]:
    assert plan.loop is not None
    if log is not None:
        env[WATCHED] = {}
    items = plan.loop.items(env, NO_WORD)
    if log is not None and not items:
        log.append(PlanTrace(plan.id, plan.block.location, False, "nothing to loop over", tuple(env[WATCHED].items())))
    for item in items:
        yield env | dict.fromkeys(plan.loop.names, item)


def _run(plan: Plan, env: Env, realiser: Realiser, pool: list[Offer], log: list[PlanTrace] | None) -> bool:
    if log is not None:
        env[WATCHED] = {plan.loop.names[0]: env[plan.loop.names[0]].id} if plan.loop else {}
    for guard in plan.guards:
        if not guard.holds(env, NO_WORD):
            if log is not None:
                origin = plan.block.origin
                outcome = f"stopped by: {origin.quote(guard.node)}"
                log.append(PlanTrace(plan.id, origin.place(guard.node), False, outcome, tuple(env[WATCHED].items())))
            return False
    size = len(pool)
    for say in plan.says:
        certainty = say.certainty(env, NO_WORD)
        text, phrasing = realiser.phrase(say.tag, say.wording, env) if certainty else ("", None)
        if text:
            place = None if log is None else realiser.locate(say.tag, say.wording, env, phrasing)
            pool.append(Offer(Candidate(say.tag, certainty, text, plan.id, place), say, env))
        if log is not None:
            reason = "cannot be put into words here" if certainty else "has certainty 0"
            outcome = f"offers {say.tag} with certainty {certainty:g}" if text else f"{say.tag} {reason}"
            log.append(PlanTrace(plan.id, say.location, bool(text), outcome, tuple(env[WATCHED].items()), phrasing))
    return len(pool) > size
