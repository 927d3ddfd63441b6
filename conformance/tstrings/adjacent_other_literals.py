# A t-string cannot be adjacent to another kind of literal.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: invalid_string_tstring_concat
# since: 3.9
for source in "t'a' 'b'", "f'a' t'b'", "t'a' b'b'":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
