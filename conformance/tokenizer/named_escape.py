# \N takes a character's name or alias in any case.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile, builtin ord
# exercises: decode_unicode_with_escapes
# since: 3.9
print(ord("\N{EURO SIGN}"), ord("\N{latin small letter a}"), ord("\N{LINE FEED}"))
try:
    compile(r"'\N{NO SUCH NAME}'", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
try:
    compile(r"'\N'", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
