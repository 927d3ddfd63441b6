# # puts the prefix between the sign and the zeros.
# level: language
# needs: builtin format
# exercises: format_long_internal
# since: 3.9
print(
    format(-10, "#b"),
    format(10, "+#07o"),
    format(10, "#06X"),
    format(10, "*>#6x"),
    format(10, "*=#6x"),
)
