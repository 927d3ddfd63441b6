# A SyntaxError's text adds the file's base name and the line when they have the right types.
# level: detail
# needs: builtin SyntaxError
# exercises: SyntaxError_str
# since: 3.9
for name, line in ("dir/f.py", 3), ("f.py", None), (None, 3), (1, "3"), ("f", True):
    print(SyntaxError("m", (name, line, 1, "")))
print(SyntaxError(), SyntaxError(1, 2, 3))
