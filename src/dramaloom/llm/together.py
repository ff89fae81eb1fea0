"""Running questions side by side."""

import asyncio
from collections.abc import Awaitable, Iterable
from typing import TypeVar

from dramaloom.errors import AnswerError

T = TypeVar("T")


async def together(jobs: Iterable[Awaitable[T]]) -> list[T]:
    """Return all results in order. On a failure, calls in flight finish first: they are paid."""
    results = await asyncio.gather(*jobs, return_exceptions=True)
    failures = [result for result in results if isinstance(result, BaseException)]
    if failures:
        raise min(failures, key=lambda failure: isinstance(failure, AnswerError))
    return [result for result in results if not isinstance(result, BaseException)]


async def attempt(job: Awaitable[T]) -> T | AnswerError:
    """Return the error of a job that other jobs can go on without."""
    try:
        return await job
    except AnswerError as error:
        return error
