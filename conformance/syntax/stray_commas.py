# A comma needs an item before it.
# level: language
# needs:
# exercises: arguments
# since:
for source in "f(,)", "[,]", "(1,,2)", "{,}", "def f(,): pass", "x[,]":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
