# A single brace cannot stand in the text.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: tok_get_fstring_mode
# since: 3.9
try:
    compile("f'}'", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
try:
    compile("f'{'", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
try:
    compile("f'{x'", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
try:
    compile("f'{x:{y}'", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
