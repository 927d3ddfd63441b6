# Only a docstring and other future imports may precede a future import.
# level: detail
# needs: functions, exceptions, builtin SyntaxError, builtin compile
# exercises: future_check_features
# since: 3.13
def check(source):
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        print(error.msg, (error.lineno, error.offset), (error.end_lineno, error.end_offset))
    else:
        print("accepted")


check("'doc'\nfrom __future__ import division; from __future__ import annotations")
check("x = 1\nfrom __future__ import division")
check("from __future__ import division; x = 1; from __future__ import annotations")
check("def f():\n from __future__ import division")
check("from __future__ import division, braces")
check("from __future__ import teleport")
check("x = 1\nfrom .__future__ import teleport")
