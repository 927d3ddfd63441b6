# SyntaxError spreads its second argument over its attributes.
# level: language
# needs: builtin SyntaxError
# exercises: SyntaxError_init
# since: 3.9
e = SyntaxError("m", ("f.py", 2, 3, "text"))
print(e.msg, e.filename, e.lineno, e.offset, e.text)
print(SyntaxError("m").lineno)
