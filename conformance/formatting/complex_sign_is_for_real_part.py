# The sign option applies to the first part shown.
# level: language
# needs:
# exercises: format_complex_internal
# since:
print([format(1 + 1j, " .0f"), format(1j, "+"), format(-1j, "-"), format(1 + 1j, "n")])
