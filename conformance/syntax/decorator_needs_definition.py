# A decorator is followed, on a new line, by def or class.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: decorators
# since: 3.9
for source in "@d\nx = 1", "@d def f(): pass", "@d", "@\ndef f(): pass":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
