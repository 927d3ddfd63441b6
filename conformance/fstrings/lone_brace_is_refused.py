# A single brace cannot stand in the text.
# level: language
# needs:
# exercises: tok_get_fstring_mode
# since:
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
