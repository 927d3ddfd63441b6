# With a type both parts are shown, without parentheses.
# level: language
# needs: floats, complex, builtin format
# exercises: format_complex_internal
# since: 3.9
print(
    format(2j, ".1f"),
    format(1 - 2j, "+.0e"),
    format(1.5 + 0j, "g"),
    format(1000 + 2000j, ",.0f"),
    format(1 + 1j, "#.0f"),
)
