"""Prompt templates, which live beside the stage that uses them."""

from jinja2 import Environment, PackageLoader, StrictUndefined

_TEMPLATES = Environment(
    loader=PackageLoader("dramaloom", ""),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


def render(template: str, /, **values: object) -> str:
    """Fill a template named as "stage/name", which is stage/prompts/name.jinja."""
    stage, name = template.split("/")
    return _TEMPLATES.get_template(f"{stage}/prompts/{name}.jinja").render(values).strip()
