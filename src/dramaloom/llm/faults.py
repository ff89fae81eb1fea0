"""What a provider's error means for the run."""

import re

from pydantic_ai import exceptions as errors

from dramaloom.llm.calls import CallError, FaultKind
from dramaloom.llm.providers import Provider
from dramaloom.story.text import one_line

# Errors that pydantic-ai does not tell apart, by their code or wording.
_CODES: dict[str, FaultKind] = {
    "content_filter": "refused",
    "content_policy_violation": "refused",
    "invalid_prompt": "refused",
    "data_inspection_failed": "refused",
    "DataInspectionFailed": "refused",
    "Arrearage": "quota",
    "insufficient_quota": "quota",
    "exceed_context_size_error": "overflow",
    "1211": "model",
    "1261": "overflow",
    "1301": "refused",
    "1304": "quota",
}
_WORDING: dict[FaultKind, str] = {
    "refused": r"content exists risk|content (management )?(policy|filter)|inappropriate content",
    "overflow": r"context (length|size|window)|token limit|range of (input length|max_tokens)"
    r"|max_tokens.*(too large|valid range|must be|>)|prompt is too long|token length too long",
    "model": r"model not exist|model.{0,80}(not found|does not exist)|unknown model|invalid model"
    r"|supported api model names",
    "key": r"api.key.not.valid|(invalid|incorrect) api.key",
}
_CLASSES: tuple[tuple[type[Exception], FaultKind], ...] = (
    (errors.ModelQuotaExceededError, "quota"),
    (errors.ModelRateLimitError, "busy"),
    (errors.ModelOverloadedError, "busy"),
    (errors.ModelAuthenticationError, "key"),
    (errors.ModelNotFoundError, "model"),
    (errors.ModelContextWindowExceededError, "overflow"),
    (errors.ContentFilterError, "refused"),
    (errors.ModelRequestRejectedError, "rejected"),
    (errors.UserError, "rejected"),
    (errors.ModelTimeoutError, "timeout"),
)


def classify(error: Exception, provider: Provider, key: str | None) -> CallError:
    status = getattr(error, "status_code", getattr(error.__cause__, "status_code", None))
    said = _message(getattr(error, "body", None)) or str(error.__cause__ or "") or str(error)
    said = one_line(said.replace(key, "[key]") if key else said)[:300].rstrip(".")
    detail = f"HTTP {status}, {said}" if status else said
    limited = getattr(error, "provider_error_code", None) in provider.rate_limit_codes
    kind = "busy" if limited and "free" not in said.lower() else _kind(error, status, said)
    return CallError(kind, detail, getattr(error, "retry_after", None))


def _kind(error: Exception, status: int | None, said: str) -> FaultKind:
    if getattr(error, "phase", None) == "connect":
        return "unreachable"
    for name in ("provider_error_code", "provider_error_type"):
        if kind := _CODES.get(getattr(error, name, None) or ""):
            return kind
    kind = next((kind for sort, kind in _CLASSES if isinstance(error, sort)), "failed")
    if status in (404, 405) or 300 <= (status or 0) < 400:
        return "model"
    if kind == "busy" and re.search("TPD rate limit|credits are depleted", said):
        return "quota"
    if kind == "rejected":
        worded = (sort for sort, words in _WORDING.items() if re.search(words, said, re.IGNORECASE))
        return next(worded, kind)
    return kind


def _message(body: object) -> str:
    if isinstance(body, dict):
        return _message(body.get("error") or body.get("message") or body.get("detail"))
    return body if isinstance(body, str) else ""
