# An option that a type refuses is named.
# level: detail
# needs:
# exercises: format_string_internal
# since:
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
