# Without a type a complex number keeps its parentheses.
# level: language
# needs: floats, complex, builtin format
# exercises: format_complex_internal
# since: 3.9
print([format(1 + 2j, "8"), format(2j, "<4"), format(1.234 + 2j, ".2"), format(1 - 2j, "+")])
