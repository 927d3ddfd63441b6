# With a specification or a conversion, = no longer implies repr.
# level: language
# needs: f-strings
# exercises: _get_interpolation_conversion
# since: 3.9
s = "a"
print(f"{s=:3}|{s=!s}|{s=!r:4}|{s=:}")
