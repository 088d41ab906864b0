"""`textnorm rules`."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import click

from textnorm.cli import options
from textnorm.cli.visible import visible

if TYPE_CHECKING:
    from textnorm.normalization import Rule


@click.command("rules")
@options.lang_option
@options.normalizer_options
@click.option("--examples", is_flag=True, help="Show each rule's examples.")
@click.option("--markdown", is_flag=True, help="Print the reference to all the language's rules.")
def command(lang: str, examples: bool, markdown: bool, **settings: Any) -> None:
    """List the rules that a profile applies, in order, and those that can be enabled.

    \b
    Examples:
      textnorm rules --lang fa
      textnorm rules --lang bn --profile search --examples
    """
    from textnorm.normalization import Normalizer, available_rules

    if markdown:
        click.echo(markdown_reference(lang), nl=False)
        return
    active = Normalizer(lang, **settings).rules
    names = {rule.name for rule in active}
    others = [rule for rule in available_rules(lang) if rule.name not in names]
    width = max(len(rule.name) for rule in [*active, *others])
    click.echo("\n".join(["Applied, in this order:", *_listing(active, width, examples)]))
    if others:
        click.echo("\n".join(["\nOff (use --enable RULE):", *_listing(others, width, examples)]))


def markdown_reference(lang: str) -> str:
    """A section of the manual: every rule, with its reason, its profiles and its examples."""
    from textnorm.normalization import Normalizer, available_rules, profiles

    members = {
        profile: {rule.name for rule in Normalizer(lang, profile).rules}
        for profile in profiles(lang)
    }
    paragraphs = [f"## Rules for `{lang}`"]
    for rule in available_rules(lang):
        homes = ", ".join(f"`{name}`" for name, rules in members.items() if rule.name in rules)
        paragraphs += [
            f"### `{rule.name}` ({lang})",
            rule.reason.replace("<", r"\<"),
            f"Profiles: {homes}." if homes else "Off unless enabled.",
        ]
        rows = [
            f"| {_code(before)} | {'stays' if before == after else _code(after)} |"
            for before, after in rule.examples
        ]
        if rows:
            paragraphs.append("\n".join(["| Before | After |", "|---|---|", *rows]))
    return "\n\n".join(paragraphs) + "\n"


def _listing(rules: Sequence["Rule"], width: int, examples: bool) -> Iterator[str]:
    for rule in rules:
        yield f"  {rule.name:{width}}  {rule.reason}"
        for before, after in rule.examples if examples else ():
            result = "stays" if before == after else f'becomes "{visible(after)}"'
            yield f'      "{visible(before)}" {result}'


def _code(text: str) -> str:
    """A table cell. Markdown would hide a space at either end, and all but one of a run."""
    words = visible(text).replace("|", r"\|").split(" ")
    shown = ("<SP>" if "" in words else " ").join(words)
    if not shown:
        return "nothing"
    return f"`` {shown} ``" if "`" in shown else f"`{shown}`"
