# The sign option applies to the first part shown.
# level: language
# needs: complex, builtin format
# exercises: format_complex_internal
# since: 3.9
print([format(1 + 1j, " .0f"), format(1j, "+"), format(-1j, "-"), format(1 + 1j, "n")])
