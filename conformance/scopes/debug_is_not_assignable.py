# No form of binding may name __debug__.
# level: detail
# needs: functions, exceptions, builtin SyntaxError, builtin compile
# exercises: check_name
# since: 3.14
def check(source):
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        print(error.msg, (error.lineno, error.offset), (error.end_lineno, error.end_offset))
    else:
        print("accepted")


for source in (
    "__debug__ = 1", "del __debug__", "x.__debug__ = 1", "f(__debug__=1)",
    "def f(__debug__): pass", "import __debug__", "class __debug__: pass", "(__debug__ := 1)",
    "match x:\n case C(__debug__=1): pass", "type __debug__ = 1", "x.__debug__",
):
    check(source)
