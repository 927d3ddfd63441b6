# A SyntaxError has the file name and line, from the parser and from later checks.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: _PyPegen_raise_error_known_location
# since: 3.9
for source in "a = 1\n\nb = = 2\n", "a = 1\nbreak\n", "def f(a):\n\n\n global a\n":
    try:
        compile(source, "name.py", "exec")
    except SyntaxError as e:
        print(e.filename, e.lineno)
