"""Running questions side by side."""

import asyncio
from collections.abc import Awaitable, Iterable
from typing import TypeVar

from dramaloom.errors import AnswerError

T = TypeVar("T")


async def together(jobs: Iterable[Awaitable[T]]) -> list[T]:
    """Return all results in order. On a failure, calls in flight finish first: they are paid."""
    tasks = [asyncio.ensure_future(job) for job in jobs]
    await asyncio.gather(*tasks, return_exceptions=True)
    if failures := [failure for task in tasks if (failure := task.exception())]:
        raise min(failures, key=lambda failure: isinstance(failure, AnswerError))
    return [task.result() for task in tasks]


async def attempt(job: Awaitable[T]) -> T | AnswerError:
    """Return the error of a job that other jobs can go on without."""
    try:
        return await job
    except AnswerError as error:
        return error
