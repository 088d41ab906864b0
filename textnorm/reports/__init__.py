"""Self-contained HTML reports. Each is a template in `templates/` that extends `base.html`."""

from functools import cache

from textnorm.errors import needs_extra

with needs_extra("all"):
    import jinja2

NO_VALUE = "\N{EN DASH}"


def render(template_name: str, /, **context: object) -> str:
    """Fill a template. Every value is escaped, so users' text can't become markup."""
    return _environment().get_template(template_name).render(context)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__name__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(percent=percent, number=number)
    return environment


def percent(fraction: float | None, decimals: int = 1) -> str:
    """
    >>> percent(0.91236, 2)
    '91.24%'
    """
    return NO_VALUE if fraction is None else f"{fraction:.{decimals}%}"


def number(value: float | None, decimals: int = 0) -> str:
    """
    >>> number(1234567), number(0.61234, 3)
    ('1,234,567', '0.612')
    """
    return NO_VALUE if value is None else f"{value:,.{decimals}f}"
