"""`textnorm rules`."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import click

from textnorm.cli import options
from textnorm.cli.visible import visible

if TYPE_CHECKING:
    from textnorm.normalization import Rule


def _print_reference(ctx: click.Context, param: click.Parameter, wanted: bool) -> None:
    if wanted and not ctx.resilient_parsing:
        from textnorm.cli.rule_reference import rule_reference

        click.echo(rule_reference(), nl=False)
        ctx.exit()


@click.command("rules")
@options.lang_option
@options.normalizer_options
@click.option("--examples", is_flag=True, help="Show each rule's examples.")
@click.option(
    "--markdown",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_print_reference,
    help="Print the manual's page on the rules of every language, and exit.",
)
def command(lang: str, examples: bool, **settings: Any) -> None:
    """List a profile's rules, and those that can be enabled.

    \b
    Examples:
      textnorm rules --lang fa
      textnorm rules --lang bn --profile search --examples
    """
    from textnorm.normalization import Normalizer, available_rules

    active = Normalizer(lang, lazy=True, **settings).rules
    names = {rule.name for rule in active}
    others = [rule for rule in available_rules(lang) if rule.name not in names]
    width = max(len(rule.name) for rule in [*active, *others])
    click.echo("\n".join(["Applied, in this order:", *_listing(active, width, examples)]))
    if others:
        click.echo("\n".join(["\nOff (use --enable RULE):", *_listing(others, width, examples)]))


def _listing(rules: Sequence["Rule"], width: int, examples: bool) -> Iterator[str]:
    for rule in rules:
        yield f"  {rule.name:{width}}  {rule.reason}"
        for before, after in rule.examples if examples else ():
            result = "stays" if before == after else f'becomes "{visible(after)}"'
            yield f'      "{visible(before)}" {result}'
