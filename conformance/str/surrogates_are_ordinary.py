# Methods pass lone surrogates through.
# level: language
# needs:
# exercises: case_operation
# since:
s = "a\ud800b"
print(ascii([s.upper(), s.title(), s.center(5, "\udc00"), s.split("\ud800"), s[::-1]]), s.isalpha())
