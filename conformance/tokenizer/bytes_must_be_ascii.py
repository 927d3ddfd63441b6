# A bytes literal cannot hold a non-ASCII character.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: _PyPegen_parse_string
# since: 3.9
try:
    compile("b'é'", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
try:
    compile("rb'é'", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
