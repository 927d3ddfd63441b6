# The details of a SyntaxError may include where it ends.
# level: language
# needs: builtin SyntaxError
# exercises: SyntaxError_init
# since: 3.10
e = SyntaxError("m", ("f.py", 2, 3, "text", 4, 5))
print(e.end_lineno, e.end_offset)
