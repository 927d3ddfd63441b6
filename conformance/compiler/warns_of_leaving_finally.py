# A jump out of a finally clause draws a SyntaxWarning, but one that stays inside does not.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, with, comprehensions, f-strings, import warnings, builtin compile, builtin str
# exercises: control_flow_in_finally_warning
# since: 3.14
import warnings


def check(*sources):
    for source in sources:
        with warnings.catch_warnings(record=True, action="always") as caught:
            compile(source, "<case>", "exec")
        print([(warning.lineno, str(warning.message)) for warning in caught])


for body in "return", "break", "continue", "while x: break", "while x: return", "def g(): return":
    check(f"def f():\n for x in y:\n  try: pass\n  finally:\n   {body}")
