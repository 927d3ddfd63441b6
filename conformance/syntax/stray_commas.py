# A comma needs an item before it.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: arguments
# since: 3.9
for source in "f(,)", "[,]", "(1,,2)", "{,}", "def f(,): pass", "x[,]":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
