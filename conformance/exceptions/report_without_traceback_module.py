# Without the traceback module, a simpler report is printed natively.
# level: detail
# needs: functions, exceptions, exception-chaining, tracebacks, import sys, builtin KeyError, builtin SyntaxError, builtin ZeroDivisionError, builtin compile, builtin exec, builtin int, builtin type
# exercises: print_exception
# since: 3.14
import sys
sys.stderr = sys.stdout
sys.modules["traceback"] = None
try:
    exec(compile("def f(n): f(n - 1) if n else 1 // 0\nf(6)", "<made>", "exec"))
except ZeroDivisionError as e:
    error = e.with_traceback(e.__traceback__.tb_next)
error.__cause__ = KeyError("cause")
error.__cause__.__context__ = SyntaxError("m", ("f.py", 1, 2, "text"))
sys.excepthook(type(error), error, None)
sys.tracebacklimit = 1
sys.excepthook(type(error), error, None)
sys.excepthook(int, 1, None)
