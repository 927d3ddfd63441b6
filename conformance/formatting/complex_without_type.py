# Without a type a complex number keeps its parentheses.
# level: language
# needs:
# exercises: format_complex_internal
# since:
print([format(1 + 2j, "8"), format(2j, "<4"), format(1.234 + 2j, ".2"), format(1 - 2j, "+")])
