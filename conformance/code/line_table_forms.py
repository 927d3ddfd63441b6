# The line table has short, one-line, long and empty forms.
# level: detail
# needs: slices, builtin compile, builtin list
# exercises: write_location_info_entry
# since: 3.14
for source in "a", "a + " + " " * 90 + "b", "(a +\n\n\n\n b)", " " * 0 + "a" * 130, "[x async for x in y]"[:0] + "(x for x in y)":
    c = compile(source, "f", "eval")
    print(c.co_linetable.hex(), list(c.co_positions())[-2:])
