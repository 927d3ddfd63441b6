# A comprehension's element and iterable cannot be bare tuples.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: invalid_comprehension
# since: 3.9
for source in "[a, b for a in c]", "[a for a in b, c]", "[a for a]", "[for a in b]":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
