# An operator cannot have a space in it, and foreign operators do not exist.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: _PyToken_TwoChars
# since: 3.9
for source in "a < = b", "a * * b", "a + = 1", "a <> b", "a && b", "a === b", "a++", "!a":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
