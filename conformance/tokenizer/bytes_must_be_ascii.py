# A bytes literal cannot hold a non-ASCII character.
# level: language
# needs:
# exercises: _PyPegen_parse_string
# since:
try:
    compile("b'é'", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
try:
    compile("rb'é'", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
