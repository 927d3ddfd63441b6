# An option that a type refuses is named.
# level: detail
# needs: exceptions, complex, big-ints, builtin OverflowError, builtin ValueError, builtin format
# exercises: format_string_internal
# since: 3.11
for value, spec in (
    ("a", "+"),
    ("a", " "),
    ("a", "#"),
    ("a", "z"),
    ("a", "=1"),
    (1, ".1"),
    (1, "z"),
    (1, "+c"),
    (1, "#c"),
    (2**70, "c"),
    (1j, "01"),
    (1j, "=1"),
):
    try:
        format(value, spec)
    except ValueError as e:
        print(e)
    except OverflowError as e:
        print(e)
