# The future import changes the spelling of not-equal.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: _PyPegen_check_barry_as_flufl
# since: 3.14
SOURCES = [
    "1 <> 2",
    "from __future__ import barry_as_FLUFL\n1 != 2",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
