# Methods pass lone surrogates through.
# level: language
# needs: slices, builtin ascii
# exercises: case_operation
# since: 3.9
s = "a\ud800b"
print(ascii([s.upper(), s.title(), s.center(5, "\udc00"), s.split("\ud800"), s[::-1]]), s.isalpha())
