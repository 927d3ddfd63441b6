# A bracket that is open at the end of the file is a syntax error.
# level: language
# needs:
# exercises: raise_unclosed_parentheses_error
# since: 3.9
print("unreached")
x = [1, 2,
