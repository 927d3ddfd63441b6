"""Makes a statement hot, checks the form that it takes, and changes its world in mid-loop."""

import dis
import os
import textwrap

LOOP = """\
def loop():
    for turn in range(160):
        try:
{step}
        except Exception as error:
            r = error
        note(turn, r)
"""
CHANGE_AT = 30


def check(form, setup, step, *changes):
    """Loops over `step`, which sets `r`, once for each change, and prints each new value of `r`.

    The form is looked for in the function `hot`, if `setup` defines one, and else in the loop.
    """
    for change in ("pass", *changes):
        print(change, "->", *run(form, setup, step, change))


def run(form, setup, step, change):
    seen = []

    def note(turn, result):
        if seen[-1:] != [repr(result)]:
            seen.append(repr(result))
        if turn == CHANGE_AT:
            function = world.get("hot", world["loop"])
            names = [it.opname for it in dis.get_instructions(function, adaptive=True)]
            is_wanted = os.environ.get("PYSPEC_SPECIALIZE") != "off"
            assert (form in names) == is_wanted, names
            exec(change, world)

    world = {"__name__": "hot", "note": note, "__builtins__": dict(__builtins__)}
    exec(textwrap.dedent(setup), world)
    exec(LOOP.format(step=textwrap.indent(textwrap.dedent(step), " " * 12)), world)
    world["loop"]()
    return seen
