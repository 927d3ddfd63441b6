# __debug__ cannot be bound in any way.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: check_name
# since: 3.9
for source in "__debug__ = 1", "def __debug__(): pass", "def f(__debug__): pass", "f(__debug__=1)", "x.__debug__ = 1", "import a as __debug__":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
